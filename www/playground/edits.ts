/** The positions that Build mode has been through, for its Undo and Redo. */
export class Edits {
  private undone: string[] = [];
  private done: string[] = [];

  get canUndo(): boolean {
    return this.done.length > 0;
  }

  get canRedo(): boolean {
    return this.undone.length > 0;
  }

  /** Notes that `position` is about to be replaced. */
  leave(position: string): void {
    if (position && position !== this.done.at(-1)) this.done.push(position);
    this.undone = [];
  }

  undo(current: string): string {
    return step(this.done, this.undone, current);
  }

  redo(current: string): string {
    return step(this.undone, this.done, current);
  }
}

function step(from: string[], to: string[], current: string): string {
  const position = from.pop();
  if (position !== undefined) to.push(current);
  return position ?? current;
}

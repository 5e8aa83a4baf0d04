// <impartial-homework>: the student's page where the address holds an assignment, else the teacher's.

import { html, nothing, type TemplateResult } from "lit";
import { property, query, state } from "lit/decorators.js";
import { define, Panel } from "../../base/panel";
import { storedPreferences, storePreferences } from "../../base/preferences";
import { base, sheet } from "../../base/styles";
import { type Lang, langOf, type Phrase, phrase } from "../../base/words";
import { retain } from "../../solver";
import { unreadable } from "./class-marks";
import { type Assignment, assignmentsIn, type Unreadable } from "./codes";
import { alert, titleOf } from "./fragments";
import styles from "./homework.css?inline";
import "./marker";
import type { Marker } from "./marker";
import "./setter";
import { openDesk } from "./storage";
import "./student";

/** The playground and the course link to the teacher's page as `#lang=zh`. */
const linkedLanguage = () => /^#lang=([\w-]+)$/.exec(location.hash)?.[1];

class Homework extends Panel {
  static override styles = [base, sheet(styles)];

  /** An offline file's assignment. */
  @property() code = "";
  @state() private assignment: Assignment | Unreadable | undefined;
  @state() private isMarking = false;
  @query("impartial-homework-marker") private marker!: Marker | null;
  private readonly desk = openDesk();

  override connectedCallback(): void {
    super.connectedCallback();
    retain();
    const { lang = langOf(navigator.language), theme } = storedPreferences();
    this.speak(lang);
    if (theme) document.documentElement.dataset.theme = theme;
    addEventListener("hashchange", () => this.followAddress());
    addEventListener("storage", () => this.refresh());
    addEventListener("dragover", (event) => this.onDrag(event));
    addEventListener("drop", (event) => this.onDrag(event));
    this.followAddress();
  }

  private followAddress(): void {
    const address = this.code || location.hash;
    const lang = linkedLanguage();
    if (lang) this.speak(langOf(lang));
    this.isMarking = address === "#mark";
    // A student whose link was cut very short must not land on the teacher's page.
    const isTeachers = ["", "#set", "#mark", `#lang=${lang}`].includes(address);
    this.assignment = isTeachers ? undefined : (assignmentsIn(address)[0] ?? "damaged");
    this.refresh();
  }

  /** The screens read what is stored, which another screen or tab may have changed. */
  private refresh(): void {
    for (const screen of this.renderRoot.querySelectorAll<Panel>("[data-screen]"))
      screen.requestUpdate();
  }

  private onDrag(event: DragEvent): void {
    if (!this.marker || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type !== "drop") return;
    location.hash = "mark";
    this.marker.take([...event.dataTransfer.files]);
  }

  private speak(lang: Lang): void {
    [this.lang, document.documentElement.lang] = [lang, lang === "zh" ? "zh-CN" : "en"];
  }

  protected override updated(): void {
    const { say, assignment } = this;
    const shown = typeof assignment === "object" ? assignment : { title: "", questions: [] };
    document.title = `${titleOf(shown, say)} · Impartial`;
  }

  protected override render(): TemplateResult {
    const { say, language, assignment, isMarking } = this;
    const other = language === "en" ? "zh" : "en";
    const switchLanguage = () => {
      storePreferences({ lang: other });
      this.speak(other);
      if (linkedLanguage()) location.replace("#set");
    };
    const tab = (hash: string, isOpen: boolean, words: Phrase) =>
      html`<a href=${hash} aria-current=${isOpen ? "page" : "false"}>${say(words)}</a>`;
    const tabs = html`<nav class="row">
      ${tab("#set", !isMarking, phrase("Set homework", "布置作业"))} ${tab("#mark", isMarking, phrase("Mark", "批改"))}
    </nav>`;
    return html`<header class="row">
        <h1>${assignment ? "Impartial" : html`<a href="index.html">Impartial</a>`}</h1>
        ${assignment ? nothing : tabs}
        <button class="quiet" lang=${other} @click=${switchLanguage}>${phrase("English", "中文")[other]}</button>
      </header>
      <main class="stack ${typeof assignment === "string" ? "" : "prints"}">${assignment ? this.renderStudent(assignment) : this.renderTeacher()}</main>`;
  }

  private renderStudent(assignment: Assignment | Unreadable): TemplateResult {
    if (typeof assignment === "object")
      return html`<impartial-homework-student data-screen class="printed" lang=${this.language} .assignment=${assignment}></impartial-homework-student>`;
    const { en, zh } = unreadable[assignment];
    const words = phrase(
      `This homework cannot be opened. ${en} Ask your teacher for the offline file.`,
      `无法打开这份作业。${zh}请向老师要离线文件。`,
    );
    return alert(words, this.say);
  }

  private renderTeacher(): TemplateResult {
    const { language, desk, isMarking } = this;
    return html`<p class="muted">${this.say(
      phrase(
        "Nothing is sent to a server: students hand you a small file or a code. The solver is public, so any student can look up the answers. This suits homework, and not examinations.",
        "不经过任何服务器：学生交给你一个小文件或一串答卷码。求解器是公开的，学生都能查到答案，所以只适合平时作业，不适合考试。",
      ),
    )}</p>
      <impartial-homework-setter data-screen class="printed" ?hidden=${isMarking} lang=${language} .desk=${desk}></impartial-homework-setter>
      <impartial-homework-marker data-screen class="printed" ?hidden=${!isMarking} lang=${language} .desk=${desk}></impartial-homework-marker>`;
  }
}

define("impartial-homework", Homework);

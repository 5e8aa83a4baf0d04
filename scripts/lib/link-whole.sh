#!/bin/sh
# The quick build's linker. Without LTO, a part of the core that holds only types is never linked,
# and their TypeScript declarations would be lost with it. So this links the core whole.
for argument do
  shift
  case $argument in
    */libimpartial-*.rlib) set -- "$@" --whole-archive "$argument" --no-whole-archive ;;
    *) set -- "$@" "$argument" ;;
  esac
done
exec rust-lld "$@"

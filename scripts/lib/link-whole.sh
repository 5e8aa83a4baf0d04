#!/bin/sh
# The quick build's linker. Without LTO, a part of the core that holds only types is never linked,
# and their TypeScript declarations would be lost with it. So this links the core whole.
for argument do
  shift
  case $argument in
    */libimpartial-*.rlib)
      # The metadata would add megabytes.
      cp "$argument" "$argument.a" && ar dS "$argument.a" lib.rmeta || exit
      set -- "$@" --whole-archive "$argument.a" --no-whole-archive
      ;;
    *) set -- "$@" "$argument" ;;
  esac
done
exec rust-lld "$@"

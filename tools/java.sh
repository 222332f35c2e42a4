# shellcheck shell=bash
# Sets $java to the program that runs Plinth's jars, or says what to install.
java=${JAVA_HOME:+$JAVA_HOME/bin/}java
if ! command -v "$java" > /dev/null; then
  echo "Java was not found. Install a JDK, version 17 or later, and put it on PATH or set JAVA_HOME." >&2
  exit 1
fi

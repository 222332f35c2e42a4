# shellcheck shell=bash
# Usage: follow PAGE FOLDER. Runs the page's sh and console blocks there, and writes each other block to the path named just before it.
# What they print is left in FOLDER.log.
follow() {
  echo "==> $1 (at $SECONDS s)"
  # shellcheck disable=SC2016 # the backticks and dollars are awk's
  awk '
    function finish() { if (open) print "END_OF_TEXT"; open = 0 }
    /^`[^`]+`:$/ { file = substr($0, 2, length($0) - 3); next }
    /^```(sh|console)$/ { inside = substr($0, 4); next }
    /^```.+$/ { inside = "file"; open = 1; print "mkdir -p \"$(dirname " file ")\" && cat > " file " << \"END_OF_TEXT\""; next }
    /^```$/ { finish(); inside = ""; next }
    inside == "console" && /^\$ / { finish(); open = 1; print "prints << \"END_OF_TEXT\"" }
    inside' "$1" > "$2.sh"
  export -f prints
  (mkdir -p "$2" && cd "$2" && bash -ex "$2.sh") > "$2.log" 2>&1 || { cat "$2.log"; exit 1; }
}

# Runs the command on the first line of its input, which must print the lines that follow. A "..." stands for any text or lines.
# The command must fail if, and only if, they show an error.
prints() {
  local - command line printed status=0 shown=0 rest
  set +x
  read -r command
  printed=$(eval "${command#$ }" 2>&1 < /dev/null) || status=1
  printf '%s\n' "$command" "$printed"
  rest=$printed
  while IFS= read -r line; do
    if [[ $line == *error[:[]* ]]; then shown=1; fi
    while [ -n "$line" ]; do
      [[ $rest == *"${line%%...*}"* ]] || { echo "The page shows what was not printed: $line"; return 1; }
      rest=${rest#*"${line%%...*}"}
      if [[ $line == *...* ]]; then line=${line#*...}; else line=; fi
    done
  done
  [ $status = $shown ] || { echo "The command and the page disagree on whether it fails."; return 1; }
}

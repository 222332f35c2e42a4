# shellcheck shell=bash
# Usage: follow PAGE FOLDER. Runs the page's sh blocks there, and writes each other block to the path named just before it.
# What they print is left in FOLDER.log.
follow() {
  echo "==> $1 (at $SECONDS s)"
  # shellcheck disable=SC2016 # the backticks and dollars are awk's
  awk '
    /^`[^`]+`:$/ { file = substr($0, 2, length($0) - 3); next }
    /^```sh$/    { inside = "sh"; next }
    /^```.+$/    { inside = "file"; print "mkdir -p \"$(dirname " file ")\" && cat > " file " << \"END_OF_FILE\""; next }
    /^```$/      { if (inside == "file") print "END_OF_FILE"; inside = ""; next }
    inside' "$1" > "$2.sh"
  (mkdir -p "$2" && cd "$2" && bash -ex "$2.sh") > "$2.log" 2>&1 || { cat "$2.log"; exit 1; }
}

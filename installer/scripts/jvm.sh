# shellcheck shell=bash
# How the JVM is started. Both launchers source it: the checkout's and the installed one.

# Java reads arguments and file names in the locale's encoding, which under C or a missing locale is ASCII.
use_utf8() {
  case $(locale charmap 2>/dev/null) in
    '' | ANSI_X3.4-1968) export LC_ALL=C.UTF-8 ;;
  esac
}

# Sets mode, to command or window, from cufscope's first argument.
choose_mode() {
  case $1 in
    report | check | uses | import | explain | diff | verify | env | descriptor | gpu | gpu-probe | bundle) mode='command' ;;
    record | completion | manual | -h | --help | -V | --version) mode='command' ;;
    *) if [[ $OSTYPE == linux* && -z ${DISPLAY-} ]]; then mode='command'; else mode=window; fi ;;
  esac
}

# Sets options for the mode and the given folder of jars.
choose_options() {
  local jars=("$1"/*.jar) IFS=:
  # Left alone, the JVM prints its own warnings on standard output.
  options=(-Xlog:disable -XX:+DisplayVMOutputToStderr -XX:-UsePerfData --enable-native-access=ALL-UNNAMED)
  # A cache may be made on one processor and used on another, so it must hold no machine code.
  options+=(-XX:+UnlockDiagnosticVMOptions -XX:-AOTAdapterCaching -XX:+UseCompactObjectHeaders)
  # Moving the cache to a random address would touch every page of it.
  options+=(-XX:ArchiveRelocationMode=0)
  # An analysis ends before the optimizing compiler has paid for itself, even on a million lines.
  options+=(-XX:TieredStopAtLevel=1 -XX:CompileThresholdScaling=0.25)
  # Running short of room for compiled code would have the whole heap collected.
  options+=(-XX:ReservedCodeCacheSize=240m)
  if [[ $mode == window ]]; then
    # Short pauses keep it smooth, and an idle window gives memory back.
    options+=(-XX:+UseG1GC -XX:MaxGCPauseMillis=25 -XX:G1PeriodicGCInterval=120000)
    # The start fits in this young space. A larger one means long pauses, as nearly all that a load makes survives.
    options+=(-Xmn64m)
    # Growing the heap in leaps would cause pauses too.
    options+=(-XX:GCTimeRatio=2)
    # Compiling all that the rehearsal ran would compete with the first frame.
    options+=(-XX:-AOTReplayTraining)
  else
    # What outlives one collection is a syntax tree, which lives to the end; a heap that starts small is collected whole.
    options+=(-XX:+UseParallelGC -XX:MaxTenuringThreshold=0 -Xmn64m -XX:InitialRAMPercentage=10)
    # Not for the window, whose start would wait while whole huge pages are cleared.
    [[ $OSTYPE != linux* ]] || options+=(-XX:+UseTransparentHugePages)
  fi
  options+=(-cp "${jars[*]}")
}

# rehearse JAVA JARS CACHES: makes the mode's start-up cache. A failure leaves it empty, which only costs speed.
rehearse() {
  local work
  work=$(mktemp -d "$3/rehearsal.XXXXXX")
  mkdir "$work/sources"
  touch "$work/cache"
  choose_options "$2"
  (cd "$work" && XDG_CONFIG_HOME=$work CUDA_VISIBLE_DEVICES='' "$1" "${options[@]}" -Duser.home="$work" \
    -XX:AOTCacheOutput=cache cufscope.app.Rehearsal "$mode" sources) </dev/null >/dev/null 2>&1 || : >"$work/cache"
  chmod 644 "$work/cache"
  mv "$work/cache" "$3/$mode.aot"
  rm -rf "$work"
}

# launch JAVA JARS CACHES ARGUMENT...   The launcher has set self to its own path.
launch() {
  local java=$1 cache=$3/$mode.aot extra
  choose_options "$2"
  shift 3
  [[ ! -s $cache ]] || options+=(-XX:AOTCache="$cache")
  if [[ $mode == window && $OSTYPE == linux* ]]; then
    # JavaFX would add these as it starts. That moves the environment, and crashes a thread that is reading it to load fonts.
    export GDK_BACKEND=x11 IBUS_ENABLE_SYNC_MODE=${IBUS_ENABLE_SYNC_MODE-1}
  fi
  read -ra extra <<<"${CUFSCOPE_JAVA_OPTIONS-}"
  exec "$java" "${options[@]}" -Dcufscope.launcher="$self" ${extra[@]+"${extra[@]}"} cufscope.app.Main "$@"
}

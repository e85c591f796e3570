# shellcheck shell=bash
# How the JVM is started. Both launchers source it: the checkout's and the installed one.

# Java reads arguments and file names in the locale's encoding, which under C or a missing locale is ASCII.
use_utf8() {
  case $(locale charmap 2>/dev/null) in
    '' | ANSI_X3.4-1968) export LC_ALL=C.UTF-8 ;;
  esac
}

# Sets mode, to window, lsp or command, from cufscope's first argument. A plain word that names no file is a command.
# Java decides what runs, so a wrong guess only costs speed.
choose_mode() {
  if [[ $1 == lsp ]]; then
    mode=lsp
  elif [[ ($1 =~ ^[a-z][a-z-]*$ && ! -e $1) || ($OSTYPE == linux* && -z ${DISPLAY-}) ]]; then
    mode='command'
  else
    mode=window
  fi
}

# The server starts as a command does, and shares its cache.
cache_in() {
  cache=$1/${mode/lsp/command}.aot
}

# Sets options for the mode and the given folder of jars. docs/install.md gives what each is worth.
choose_options() {
  local jars=("$1"/*.jar) IFS=:
  # Left alone, the JVM prints its own warnings on standard output.
  options=(-Xlog:disable -XX:+DisplayVMOutputToStderr --enable-native-access=ALL-UNNAMED -XX:+UseCompactObjectHeaders)
  # A cache may be made on one processor and used on another, so it must hold no machine code.
  options+=(-XX:+UnlockDiagnosticVMOptions -XX:-AOTAdapterCaching)
  if [[ $mode == command ]]; then
    # One analysis ends before the optimising compiler has paid for itself.
    options+=(-XX:TieredStopAtLevel=1)
    # What outlives one collection is a syntax tree, which lives to the end; a heap that starts small is collected whole.
    options+=(-XX:+UseParallelGC -XX:MaxTenuringThreshold=0 -Xmn64m -XX:InitialRAMPercentage=10)
  else
    # Nearly all that a load makes survives, so only a small young space keeps pauses short. Idle, it gives memory back.
    options+=(-XX:+UseG1GC -Xmn64m -XX:G1PeriodicGCInterval=120000)
    # Compiling all that the rehearsal ran would compete with the first frame.
    options+=(-XX:-AOTReplayTraining)
  fi
  options+=(-cp "${jars[*]}")
}

# rehearse JARS CACHES JAVA...: makes the mode's start-up cache. A failure leaves it empty, which only costs speed.
rehearse() {
  local mode=${mode/lsp/command} cache work
  choose_options "$1"
  cache_in "$2"
  work=$(mktemp -d "$2/rehearsal.XXXXXX")
  shift 2
  mkdir "$work/sources"
  touch "$work/cache"
  (cd "$work" && XDG_CONFIG_HOME=$work CUDA_VISIBLE_DEVICES='' "$@" "${options[@]}" -Duser.home="$work" \
    -XX:AOTCacheOutput=cache cufscope.app.Rehearsal "$mode" sources) </dev/null >/dev/null 2>&1 || : >"$work/cache"
  chmod 644 "$work/cache"
  mv "$work/cache" "$cache"
  rm -rf "$work"
}

# launch LAUNCHER JAVA JARS CACHES ARGUMENT...
launch() {
  local launcher=$1 java=$2 cache extra
  choose_options "$3"
  cache_in "$4"
  shift 4
  [[ ! -s $cache ]] || options+=(-XX:AOTCache="$cache")
  if [[ $mode == window && $OSTYPE == linux* ]]; then
    # JavaFX would add these as it starts. That moves the environment, and crashes a thread that is reading it to load fonts.
    export GDK_BACKEND=x11 IBUS_ENABLE_SYNC_MODE=${IBUS_ENABLE_SYNC_MODE-1}
  fi
  read -ra extra <<<"${CUFSCOPE_JAVA_OPTIONS-}"
  exec "$java" "${options[@]}" -Dcufscope.launcher="$launcher" ${extra[@]+"${extra[@]}"} cufscope.app.Main "$@"
}

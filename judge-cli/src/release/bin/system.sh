# shellcheck shell=bash
# What the launchers need of the machine: Linux, a JDK, and some system packages.

fail() {
  printf 'judge: %s\n' "$1" >&2
  exit 2
}

require_linux() {
  [[ $OSTYPE == linux* ]] ||
    fail "the sandbox needs Linux. Run 'docker compose up' in a checkout, or on Windows run this command in WSL2."
}

# Prints the package that brings a program, under the given package manager.
package_of() {
  case $2:$1 in
    *:bwrap) echo bubblewrap ;;
    *:prlimit | *:setpriv) echo util-linux ;;
    pacman:g++) echo gcc ;;
    dnf:g++ | zypper:g++) echo gcc-c++ ;;
    pacman:python3) echo python ;;
    apt-get:chromedriver) echo chromium-driver ;;
    pacman:chromedriver) echo chromium ;;
    dnf:shellcheck | zypper:shellcheck) echo ShellCheck ;;
    dnf:flake8 | dnf:mypy | zypper:flake8 | zypper:mypy) echo "python3-$1" ;;
    dnf:initdb | zypper:initdb) echo postgresql-server ;;
    *:initdb) echo postgresql ;;
    *) echo "$1" ;;
  esac
}

has_program() {
  case $1 in
    # Sandboxes see only the system's folders, so a copy elsewhere on the path does not count.
    bwrap | prlimit | setpriv | g++ | python3) [[ -x /usr/bin/$1 || -x /bin/$1 || -x /usr/local/bin/$1 ]] ;;
    initdb) command -v initdb >/dev/null || compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null ;;
    chromium) command -v chromium >/dev/null || command -v chromium-browser >/dev/null ;;
    *) command -v "$1" >/dev/null ;;
  esac
}

# Installs the packages of those programs that are missing, or says how to.
require_programs() {
  local program manager missing=() packages=() install=() as_root=()
  for program in "$@"; do
    has_program "$program" || missing+=("$program")
  done
  ((${#missing[@]})) || return 0

  for manager in apt-get dnf pacman zypper ''; do
    command -v "$manager" >/dev/null && break
  done
  case $manager in
    apt-get) install=(apt-get install -y --no-install-recommends) ;;
    dnf | zypper) install=("$manager" install -y) ;;
    pacman) install=(pacman -S --needed --noconfirm) ;;
    *) fail "these programs are missing: ${missing[*]}. Install them with your package manager." ;;
  esac
  for program in "${missing[@]}"; do
    packages+=("$(package_of "$program" "$manager")")
  done

  local by_hand="sudo ${install[*]} ${packages[*]}"
  echo "judge: missing ${missing[*]}; installing with: ${install[*]} ${packages[*]}" >&2
  if ((EUID != 0)); then
    { sudo -n true || { [[ -t 0 ]] && sudo -v; }; } 2>/dev/null ||
      fail "you may not install packages here. Have this run, then try again: $by_hand"
    as_root=(sudo)
  fi
  if [[ $manager == apt-get ]]; then
    "${as_root[@]}" apt-get update -qq >&2 </dev/null || true
  fi
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive "${install[@]}" "${packages[@]}" >&2 </dev/null ||
    fail "the installation failed. Try it by hand: $by_hand"
}

# The highest JIT level for a server. On few processors the optimizing compiler takes a third of them for minutes, just when
# a contest's first rush arrives, and the code that waits for it runs at half speed.
server_jit_level() {
  if (($(nproc) < 4)); then echo 1; else echo 4; fi
}

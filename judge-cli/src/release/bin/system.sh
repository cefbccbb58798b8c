# shellcheck shell=bash
# What the launchers need of the machine: Linux, a JDK, and some system packages.

fail() {
  printf 'judge: %s\n' "$1" >&2
  exit 2
}

# For an exit trap. A signal runs that at once, and the command in the foreground would otherwise go on alone.
stop_children() {
  local child
  for child in $(jobs -p); do
    if kill "$child" 2>/dev/null; then wait "$child" || true; fi
  done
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

# Where AppArmor keeps bubblewrap from making namespaces, as on Ubuntu 24.04, installs the profile $1 if the person at the
# terminal agrees, and otherwise prints the command. The system's files are looked for under $2.
offer_apparmor_profile() {
  local profile=$1 root=$2 answer other as_judge=() as_root=(sudo)
  local target=$root/etc/apparmor.d/mino-judge-bwrap parser=$root/sbin/apparmor_parser
  grep -qsx 1 "$root/proc/sys/kernel/apparmor_restrict_unprivileged_userns" || return 0
  if ((EUID == 0)); then
    # Root itself is not restricted, but the id that its sandboxes run as is.
    as_judge=(setpriv --reuid 64123 --regid 64123 --clear-groups)
    as_root=()
  fi
  ! "${as_judge[@]}" "$root/usr/bin/bwrap" --unshare-user --unshare-net --ro-bind / / true 2>/dev/null || return 0

  echo "judge: AppArmor restricts user namespaces here, and bubblewrap cannot make one." >&2
  other=$(grep -lsE '^[^#]*/usr/bin/bwrap .*\{' "$root"/etc/apparmor.d/* | grep -vxF "$target" || true)
  if [[ -n $other ]]; then
    echo "judge: $other is a profile for it already. Load that one, or remove it and run this again." >&2
    return 0
  fi
  if [[ ! -x $parser ]]; then
    echo "judge: apparmor_parser is not here. For a container, install the profile on its host; see docs/operators.md." >&2
    return 0
  fi
  echo "judge: this installs a profile that lets every user make them through bubblewrap:" >&2
  printf '  sudo install -m 644 %q %q && sudo %q --replace %q\n' "$profile" "$target" "$parser" "$target" >&2
  [[ -t 0 && -t 2 ]] && read -r -p "Run it now? [y/N] " answer && [[ ${answer,,} =~ ^y(es)?$ ]] || return 0
  if ! "${as_root[@]}" install -m 644 "$profile" "$target" || ! "${as_root[@]}" "$parser" --replace "$target"; then
    fail "the profile could not be installed."
  fi
}

# The highest JIT level for a server. On few processors the optimizing compiler takes a third of them for minutes, just when
# a contest's first rush arrives, and the code that waits for it runs at half speed.
server_jit_level() {
  if (($(nproc) < 4)); then echo 1; else echo 4; fi
}

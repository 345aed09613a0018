# shellcheck shell=bash
# What the scripts share: installing what is missing, and building quietly. It all talks on stderr, which leaves
# stdout to the arcade.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cores=$(getconf _NPROCESSORS_ONLN)

say() {
    printf '%s\n' "$*" >&2
}

has() {
    command -v "$1" >/dev/null
}

# Runs a command, and shows its output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) && return
    say "$output"
    return 1
}

# ---- Packages ----

# Prints the Debian packages that a purpose needs.
packages_for() {
    local assets='cmake ninja-build python3 python3-fonttools fonts-manrope libstb-dev wordnet-base'
    local webkit='webkit2gtk-driver dbus-x11 libgles2 gstreamer1.0-plugins-good'
    local mingw='gcc-mingw-w64-x86-64-win32 g++-mingw-w64-x86-64-win32'
    case $1 in
    native) echo "$assets gcc libc6-dev pkg-config libsdl2-dev libsqlite3-dev librsvg2-bin" ;;
    wasm) echo "$assets clang lld llvm wasi-libc libclang-rt-dev-wasm32 binaryen esbuild librsvg2-bin node-qrcode-generator" ;;
    windows) echo "$assets $mingw dpkg-dev gcc libc6-dev make tcl librsvg2-bin icoutils" ;;
    c-tests) echo 'clang lld llvm libclang-rt-dev libcmocka-dev' ;;
    node) echo 'nodejs npm' ;;
    window-tests) echo 'xvfb xauth xdotool x11-xkb-utils sqlite3' ;;
    browser-tests) echo "chromium firefox-esr xvfb xdotool libgl1 libpci3 zbar-tools $webkit" ;;
    windows-tests) echo 'wine wine64 clang-tidy imagemagick' ;;
    notices) echo 'scowl' ;;
    package) echo 'dpkg-dev file' ;;
    pictures) echo 'imagemagick' ;;
    lint) echo 'clang-format clang-tidy flake8 mypy shellcheck' ;;
    esac
}

has_file() {
    local file
    for file; do [[ -e $file ]] && return; done
    return 1
}

# Looks for what a package provides, so that a copy from any other source will do.
is_installed() {
    case $1 in
    binaryen) has wasm-opt ;;
    chromium) has "${CHROMIUM:-chromium}" ;;
    dbus-x11) has dbus-launch && has dbus-run-session ;;
    node-qrcode-generator) has_file /usr/{share/nodejs,local/lib/node_modules}/qrcode-generator/qrcode.js ;;
    zbar-tools) has zbarimg ;;
    dpkg-dev) has dpkg-shlibdeps ;;
    firefox-esr) has "${FIREFOX:-firefox-esr}" ;;
    g++-mingw-w64-x86-64-win32) has x86_64-w64-mingw32-g++-win32 ;;
    gcc-mingw-w64-x86-64-win32) has x86_64-w64-mingw32-gcc-win32 ;;
    gstreamer1.0-plugins-good) has_file /usr/lib{,64,/*}/gstreamer-1.0/libgstautodetect.so ;;
    libgles2) PATH=$PATH:/sbin ldconfig -p | grep 'libGLESv2\.so' ;;
    libgl1 | libpci3) PATH=$PATH:/sbin ldconfig -p | grep -i "${1%[0-9]}\.so" ;;
    fonts-manrope) has_file /usr/{,local/}share/fonts/{,truetype/manrope/,manrope/,TTF/}Manrope-ExtraBold.ttf ;;
    icoutils) has icotool ;;
    imagemagick) has montage ;;
    libc6-dev) gcc -E -include stdio.h -x c /dev/null ;;
    libclang-rt-dev) has_file "$(clang -print-runtime-dir)"/libclang_rt.asan* ;;
    libclang-rt-dev-wasm32) has_file "$(clang --target=wasm32-wasi -print-libgcc-file-name)" ;;
    libcmocka-dev) pkg-config --exists cmocka ;;
    librsvg2-bin) has rsvg-convert ;;
    libsdl2-dev) pkg-config --exists 'sdl2 >= 2.0.18' ;; # it brings OpenGL, EGL and Mesa's drivers
    libsqlite3-dev) pkg-config --exists 'sqlite3 >= 3.27' ;;
    libstb-dev) has_file {/usr,/usr/local,/opt/homebrew}/include/{,stb/}stb_truetype.h ;;
    lld) has wasm-ld ;;
    llvm) has llvm-ar ;;
    ninja-build) has ninja ;;
    nodejs) node -e 'const [a, b] = process.versions.node.split("."); process.exit(a * 100 + +b >= 1818 ? 0 : 1)' ;;
    python3-fonttools) /usr/bin/python3 -c 'import fontTools' || python3 -c 'import fontTools' ;;
    scowl) has_file /usr/share/doc/scowl/copyright ;;
    tcl) has tclsh ;;
    wasi-libc) clang --target=wasm32-wasi -E -include wasi/api.h -x c /dev/null ;;
    webkit2gtk-driver) has WebKitWebDriver ;;
    wine64) has wine64 || has_file /usr/lib/wine/wine64 ;;
    wordnet-base) has_file "${WNSEARCHDIR:-/usr/share/wordnet}/data.noun" ;;
    x11-xkb-utils) has setxkbmap ;;
    xvfb) has Xvfb ;;
    *) has "$1" ;;
    esac &>/dev/null
}

missing_packages() {
    local purpose package
    for package in $(for purpose; do packages_for "$purpose"; done | tr ' ' '\n' | sort -u); do
        is_installed "$package" || printf '%s ' "$package"
    done
}

# usage: install_packages PURPOSE...
install_packages() {
    local missing apt=(env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=120)
    read -ra missing <<<"$(missing_packages "$@")"
    ((${#missing[@]} > 0)) || return 0
    if ! has apt-get || { ((EUID != 0)) && ! has sudo; }; then
        say "Please install these packages (by their Debian names) and try again: ${missing[*]}"
        exit 1
    fi
    ((EUID == 0)) || apt=(sudo "${apt[@]}")
    say "Installing with apt: ${missing[*]}"
    quietly "${apt[@]}" update || say 'Going on with the package lists as they are.'
    quietly "${apt[@]}" install --yes --no-install-recommends "${missing[@]}" </dev/null || exit 1
    read -ra missing <<<"$(missing_packages "$@")"
    ((${#missing[@]} > 0)) || return 0
    say "Still missing or too old after installing: ${missing[*]}"
    exit 1
}

install_node_modules() {
    [[ $root/node_modules/.package-lock.json -nt $root/package-lock.json ]] && return
    say 'Installing the JavaScript tools with npm'
    (cd "$root" && quietly npm ci --ignore-scripts --no-audit --no-fund) || exit 1
}

# ---- Building ----

# usage: build PRESET TARGET [-DOPTION=VALUE]...
# CMake keeps an option until it is given another value, so playing after testing rebuilds nothing.
build() {
    local preset=$1 target=$2
    shift 2
    [[ -z ${PENTACADE_SOURCE_URL+set} ]] || set -- "$@" "-DPENTACADE_SOURCE_URL=$PENTACADE_SOURCE_URL"
    [[ -d $root/build/$preset ]] || say "Building build/$preset for the first time"
    quietly cmake -S "$root" --preset "$preset" "$@" &&
        quietly cmake --build "$root/build/$preset" --target "$target" --parallel "$cores"
}

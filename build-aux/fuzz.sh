# shellcheck shell=bash disable=SC2154
# Running the targets of tests/fuzz under libFuzzer. For ./dev, which sets $root.

FUZZ_SECONDS=600

# fuzz_one FOLDER SECONDS TARGET: what it learns, its log and any input that fails stay in FOLDER.
fuzz_one() {
  local found=$1/found/$3 status=0

  mkdir -p "$found"

  # Without modules, because GIO leaks that of a desktop's GVfs.
  G_DEBUG=fatal-warnings G_SLICE=always-malloc UBSAN_OPTIONS=halt_on_error=1:print_stacktrace=1 \
    GIO_MODULE_DIR=/dev/null XDG_STATE_HOME=/dev/null \
    "$1/tests/fuzz/fuzz-$3" -max_total_time="$2" -timeout=20 \
    -artifact_prefix="$found-" "$found" "$root/tests/fuzz/corpus/$3" 2>"$found.log" || status=$?

  if [ "$status" = 0 ]; then
    echo "$3: $(tail -n 1 "$found.log")"
  else
    echo "$3 FAILED: see $found.log"
    return 1
  fi
}

# fuzz [SECONDS [TARGET...]]
fuzz() {
  local targets=("${@:2}")

  require_packages "${BUILD_PACKAGES[@]}" "${FUZZ_PACKAGES[@]}"
  [ ${#targets[@]} != 0 ] || mapfile -t targets < <(ls "$root/tests/fuzz/corpus")
  CC=clang build fuzz fuzzers -Dlibfuzzer=true -Db_sanitize=address,undefined -Db_lundef=false \
    -Dc_args=-fsanitize=fuzzer-no-link -Doptimization=1

  export root
  export -f fuzz_one
  printf '%s\n' "${targets[@]}" |
    xargs -n 1 -P "$(nproc)" bash -c 'fuzz_one "$@"' - "$root/_build/fuzz" "${1:-$FUZZ_SECONDS}"
}

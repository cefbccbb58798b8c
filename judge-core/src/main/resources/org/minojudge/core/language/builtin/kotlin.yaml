name: Kotlin
extensions: [kt]
source: main.kt
toolchain:
  # As JetBrains and Maven lay it out, as conda-forge does, and as the PATH leads to the first.
  programs: [lib/kotlin-compiler.jar, libexec/kotlin/lib/kotlin-compiler.jar, bin/kotlinc]
  folders: [$KOTLIN_HOME, $SDKMAN_DIR/candidates/kotlin/current, ~/.sdkman/candidates/kotlin/current, /snap/kotlin/current]
  parts: [lib]
  # The first with the present compiler, whose options these are.
  least_version: "2.0"
install: {maven: ["org.jetbrains.kotlin:kotlin-compiler:2.4.21"], conda: [kotlin]}
jvm: true
kotlin:
  compiler: ["{home}/lib/kotlin-compiler.jar", "{home}/lib/annotations.jar", "{home}/lib/kotlin-build-tools-api.jar"]
  library: ["{home}/lib/kotlin-stdlib.jar"]
  # What nearly every program loads, before its time counts.
  preload: [kotlin.jvm.internal.Intrinsics, kotlin.io.ConsoleKt, kotlin.text.Charsets, kotlin.text.StringsKt,
            kotlin.collections.ArraysKt, kotlin.collections.CollectionsKt, kotlin.ranges.RangesKt]
# The compiler itself would take seconds to say this.
version: [sh, -c, 'jar xf "$0" META-INF/compiler.version && echo "Kotlin $(cat META-INF/compiler.version)"',
          "{home}/lib/kotlin-compiler.jar"]
# Lambdas as classes and inline concatenation spare every run the start-up of method handles.
compile: [-nowarn, -no-reflect, -jvm-target, "17", -Xlambdas=class, -Xsam-conversions=class, -Xstring-concat=inline,
          -Xdisable-default-scripting-plugin]
compile_seconds: 60
compiler: {memory_mib: 1536}
run: [-XX:+UseSerialGC, "-Xms{heap}", "-Xmx{heap}", "-Xmn{young}", -Xss128m, -XX:ThreadStackSize=65536,
      "-XX:MaxDirectMemorySize={memory}", -XX:+ExitOnOutOfMemoryError, -XX:ActiveProcessorCount=2,
      -XX:StackReservedPages=0, -XX:Tier3InvocationThreshold=1000, -XX:Tier3MinInvocationThreshold=500,
      -XX:Tier3CompileThreshold=4000, -XX:Tier3BackEdgeThreshold=15000, -Dfile.encoding=UTF-8, -DONLINE_JUDGE=true]
diagnosis: jvm
memory_allowance_mib: 192
out_of_memory: 'java\.lang\.OutOfMemoryError(?!: unable to create native thread)'
crashes:
  STACK_OVERFLOW: 'java\.lang\.StackOverflowError'
  INDEX_OUT_OF_BOUNDS: 'java\.lang\.\w*IndexOutOfBoundsException'
  NULL_POINTER: 'java\.lang\.NullPointerException|kotlin\.UninitializedPropertyAccessException'
  INPUT_MISMATCH: 'java\.\w+\.(InputMismatch|NoSuchElement|NumberFormat)Exception|kotlin\.io\.ReadAfterEOFException'
  ARITHMETIC: 'java\.lang\.ArithmeticException'
  EXCEPTION: 'Exception in thread "'
comment: '//[^\n]*+|/\*.*?(?:\*/|\z)'
literal: '""".*?(?:"""|\z)|"(?:\\.|[^"\\\n])*+"?|''(?:\\.|[^''\\\n])*+''?'
syntax: kotlin
editor_mode: kotlin
template: |
  fun main() {
      val input = System.`in`.bufferedReader()

  }
echo: |
  fun main() = println(readln())

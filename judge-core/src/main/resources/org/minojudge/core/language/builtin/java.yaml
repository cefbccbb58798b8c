name: Java
extensions: [java]
source: Main.java
reference_rank: 3
jvm: true
# Unlike -version, this starts no JVM.
version: ["{jdk}/bin/java", -fullversion]
# Inline concatenation spares every run the start-up of method handles.
compile: [-proc:none, -nowarn, -XDstringConcat=inline]
# The old generation alone is as large as the limit, so that one array can take all of it.
# Reserved stack pages would make a stack overflow walk every frame, with as much memory again.
# The usual thresholds assume that compiling is free. These compile a loop sooner, and less of the JVM's own start.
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
  NULL_POINTER: 'java\.lang\.NullPointerException'
  INPUT_MISMATCH: 'java\.\w+\.(InputMismatch|NoSuchElement|NumberFormat)Exception'
  ARITHMETIC: 'java\.lang\.ArithmeticException'
  EXCEPTION: 'Exception in thread "'
comment: '//[^\n]*+|/\*.*?(?:\*/|\z)'
literal: '"""(?:\\.|(?!""").)*+(?:""")?|"(?:\\.|[^"\\\n])*+"?|''(?:\\.|[^''\\\n])*+''?'
syntax: java
editor_mode: java
template: |
  import java.io.*;
  import java.util.*;

  public class Main {
      public static void main(String[] args) throws IOException {
          BufferedReader in = new BufferedReader(new InputStreamReader(System.in));

      }
  }
echo: |
  class Main { public static void main(String[] a) throws Exception { System.out.println(new java.util.Scanner(System.in).nextLine()); } }

package org.minojudge.guest;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/** Finds a program's main class in the compiler's own model. */
final class EntryPoints {
    private static final boolean INSTANCE_MAINS = Runtime.version().feature() >= 25;

    private final Elements elements;
    private final Set<Candidate> candidates = new LinkedHashSet<>();

    /** The lowest rank wins. */
    private record Candidate(String binaryName, String simpleName, int rank) {}

    EntryPoints(Elements elements) {
        this.elements = elements;
    }

    void search(TypeElement type) {
        if (ElementFilter.methodsIn(type.getEnclosedElements()).stream().anyMatch(EntryPoints::isMain)) {
            String name = type.getSimpleName().toString();
            int rank = (name.equals("Main") ? 0 : 4)
                    + (type.getNestingKind().isNested() ? 2 : 0)
                    + (type.getModifiers().contains(Modifier.PUBLIC) ? 0 : 1);
            candidates.add(new Candidate(elements.getBinaryName(type).toString(), name, rank));
        }
        ElementFilter.typesIn(type.getEnclosedElements()).forEach(this::search);
    }

    private static boolean isMain(ExecutableElement method) {
        if (!method.getSimpleName().contentEquals("main")
                || method.getReturnType().getKind() != TypeKind.VOID) {
            return false;
        }
        boolean takesArguments = method.getParameters().size() == 1
                && isStringArray(method.getParameters().get(0).asType());
        Set<Modifier> modifiers = method.getModifiers();
        return INSTANCE_MAINS
                ? !modifiers.contains(Modifier.PRIVATE)
                        && (takesArguments || method.getParameters().isEmpty())
                : takesArguments && modifiers.containsAll(Set.of(Modifier.PUBLIC, Modifier.STATIC));
    }

    private static boolean isStringArray(TypeMirror type) {
        return type instanceof ArrayType array
                && array.getComponentType() instanceof DeclaredType component
                && component.asElement() instanceof TypeElement element
                && element.getQualifiedName().contentEquals("java.lang.String");
    }

    String choose(String wanted) throws CompileError {
        List<Candidate> fitting = candidates.stream()
                .filter(candidate -> wanted.isEmpty()
                        || wanted.equals(candidate.binaryName())
                        || wanted.equals(candidate.simpleName()))
                .sorted(Comparator.comparingInt(Candidate::rank))
                .toList();
        if (fitting.isEmpty()) {
            throw new CompileError("No class " + (wanted.isEmpty() ? "" : "named " + wanted + " ")
                    + "has the method public static void main(String[] args).");
        }
        if (fitting.size() > 1 && fitting.get(0).rank() == fitting.get(1).rank()) {
            throw new CompileError("Both " + fitting.get(0).binaryName() + " and "
                    + fitting.get(1).binaryName() + " have a main method. Name the class to run Main.");
        }
        return fitting.get(0).binaryName();
    }
}

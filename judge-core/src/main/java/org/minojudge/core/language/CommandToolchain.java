package org.minojudge.core.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.minojudge.core.sandbox.BoxRequest;
import org.minojudge.core.sandbox.Sandbox;
import org.minojudge.core.sandbox.Workspace;

/** A language that is compiled and run by the commands of its recipe. */
final class CommandToolchain implements Toolchain {
    private static final String SUPPORT = "/judge";
    private static final int COMPILES_THAT_PAY = 3;
    private static final Pattern UNDEFINED = Pattern.compile("undefined (reference|symbol)");

    private final Sandbox sandbox;
    private final Recipe recipe;
    private final RecipeRequests requests;
    private final KeptFolder support;
    private final @Nullable Preparation preparation;

    CommandToolchain(ToolchainContext around, RecipeRequests requests) throws IOException {
        sandbox = around.sandbox();
        this.requests = requests;
        recipe = requests.recipe;
        Map<String, byte[]> supportFiles = new HashMap<>();
        recipe.files().forEach((name, text) -> supportFiles.put(name, text.getBytes(UTF_8)));
        support = new KeptFolder(sandbox.workspace(), empty -> SourceFolders.write(supportFiles, empty));
        preparation = recipe.prepare().isEmpty() ? null : preparation(around);
    }

    /** What the system's own compilers prepare is not kept, since nothing tells when they have been upgraded. */
    private Preparation preparation(ToolchainContext around) throws IOException {
        Path kept = around.cache() == null || !recipe.isOptional()
                ? null
                : around.cache().resolve("prepared-" + requests.identityWith(recipe.prepare()));
        return new Preparation(
                around,
                () -> withSupport(requests.toCompile(requests.fill(recipe.prepare())), recipe.prepare()),
                COMPILES_THAT_PAY,
                kept,
                Duration.ofSeconds(recipe.prepareSeconds()));
    }

    @Override
    public Launchable compile(Assembly assembly, @Nullable KeptBuild earlier)
            throws CompileFailure, IOException, InterruptedException {
        return compile(assembly, null, earlier);
    }

    Launchable compile(Assembly assembly, Specimen.@Nullable Addition addition, @Nullable KeptBuild earlier)
            throws CompileFailure, IOException, InterruptedException {
        String main = recipe.hasMainFile() ? MainFile.of(assembly) : "";
        Path folder = sandbox.workspace().newFolder();
        try {
            if (!recipe.compile().isEmpty()) {
                BuildProducts.fill(folder, earlier, () -> build(assembly, main, addition, folder));
            }
            Map<String, byte[]> working = assembly.workingFiles();
            Map<String, byte[]> kept = recipe.isInterpreted() ? assembly.files() : working;
            String[] products = Objects.requireNonNullElse(folder.toFile().list(), new String[0]);
            for (String product : products) {
                Stream.of(kept, working)
                        .forEach(files -> files.keySet().removeIf(name -> SourceFolders.collide(name, product)));
            }
            return new FolderProgram(
                    sandbox,
                    SourceFolders.write(kept, folder),
                    List.copyOf(working.keySet()),
                    assembly.own().withFiles(working).size(),
                    launch -> runRequest(FolderProgram.FOLDER + "/" + main, launch),
                    new Symptoms(recipe.outOfMemory(), recipe.crashes(), recipe.runtime()));
        } catch (CompileFailure | IOException | InterruptedException | RuntimeException failure) {
            Workspace.delete(folder);
            throw failure;
        }
    }

    private BoxRequest runRequest(String main, Launch launch) throws IOException, InterruptedException {
        BoxRequest request = requests.toRun(main, launch);
        if (Recipe.mentions(recipe.run(), Preparation.FOLDER)) {
            offerPrepared(request);
        }
        return recipe.files().isEmpty() ? request : request.mount(support.get(), SUPPORT);
    }

    private void build(Assembly assembly, String main, Specimen.@Nullable Addition addition, Path products)
            throws CompileFailure, IOException, InterruptedException {
        Units units = new Units(assembly);
        List<String> usual = units.usual();
        try {
            runCompiler(new CompilerInput(assembly, usual, units.rivalsOfMain(), main), addition, products);
        } catch (CompileFailure failure) {
            if (!UNDEFINED.matcher(failure.explanation()).find()) {
                throw failure;
            }
            String more = "";
            for (List<String> wider : units.wider()) {
                try {
                    runCompiler(new CompilerInput(assembly, wider, units.rivalsOfMain(), main), addition, products);
                    return;
                } catch (CompileFailure again) {
                    more = "\nWith " + String.join(", ", Units.without(wider, usual)) + " compiled too:\n"
                            + again.explanation();
                }
            }
            throw CompileFailure.rejected(failure.explanation() + more);
        }
    }

    private void runCompiler(CompilerInput input, Specimen.@Nullable Addition addition, Path products)
            throws CompileFailure, IOException, InterruptedException {
        Path folder = sandbox.workspace().newFolder();
        try {
            List<String> command = new ArrayList<>(recipe.compile());
            command.addAll(addition == null ? List.of() : addition.words());
            BoxRequest request = withSupport(requests.toCompile(input.command(requests.fill(command))), command)
                    .mount(SourceFolders.write(input.files, folder), CompilerInput.FOLDER);
            if (addition != null) {
                request.mount(addition.files(), Specimen.PROBES);
            }
            // A precompiled header does not suit an instrument's flags.
            if (input.mentions(recipe.prepareFor()) && (addition == null || recipe.prepareRequired())) {
                offerPrepared(request);
            }
            BuildStep.run(sandbox, request, recipe.compileBudget(), products, recipe.compiler());
        } catch (CompileFailure failure) {
            throw CompileFailure.rejected(input.withoutSecrets(requests.withoutPaths(failure.explanation())));
        } finally {
            Workspace.delete(folder);
        }
    }

    private BoxRequest withSupport(BoxRequest request, List<String> command) throws IOException {
        return Recipe.mentions(command, SUPPORT + "/") ? request.mount(support.get(), SUPPORT) : request;
    }

    private void offerPrepared(BoxRequest request) throws IOException, InterruptedException {
        if (preparation != null) {
            (recipe.prepareRequired() ? Optional.of(preparation.require()) : preparation.use())
                    .ifPresent(prepared -> request.mount(prepared, Preparation.FOLDER));
        }
    }

    @Override
    public void warmUp() {
        if (preparation != null && !recipe.prepareRequired()) {
            preparation.beginInALull();
        }
    }
}

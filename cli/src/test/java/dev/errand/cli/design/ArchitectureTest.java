package dev.errand.cli.design;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.dependencies.SlicesRuleDefinition;
import dev.errand.cli.testing.Project;
import dev.errand.fixtures.Outcome;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The rules of the design, checked on the jars that are shipped. ArchUnit fails a rule that matches no class. */
class ArchitectureTest {
    private static final String[] API = Stream.of(
                    "http", "launch", "load", "model", "plan", "plugin", "report", "script", "transport")
            .map(name -> "dev.errand." + name)
            .toArray(String[]::new);
    private static final String INTERNALS = "dev.errand.kernel..";
    /** The libraries of plugins/sdk, by artifact: they hold no adapter, and any plugin may bundle them. */
    private static final Pattern LIBRARY =
            Pattern.compile("errand-(support|json-path|json-schema|check-language|contract|conversation)-\\d.*");

    private static final List<Path> JARS = jars();
    private static final JavaClasses ALL = new ClassFileImporter()
            .importUrls(JARS.stream().map(ArchitectureTest::url).toList());

    private static List<Path> jars() {
        try (Stream<Path> files = Files.list(Project.HOME.resolve("lib"))) {
            return files.filter(file -> file.getFileName().toString().startsWith("errand-"))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static URL url(Path jar) {
        try {
            return URI.create("jar:" + jar.toUri() + "!/").toURL();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String jarOf(JavaClass type) {
        return type.getSource()
                .map(source -> source.getUri().toString().replaceAll("!.*|.*/(?=[^/]*!)", ""))
                .orElse("");
    }

    private static boolean isLibrary(String jar) {
        return LIBRARY.matcher(jar).matches();
    }

    @Test
    void theKernelKnowsNoLibrary() {
        classes()
                .that(resideInAnyPackage(API).or(resideInAPackage(INTERNALS)))
                .should()
                .onlyDependOnClassesThat(resideInAnyPackage(API)
                        .or(resideInAnyPackage(INTERNALS, "java..", "javax.net.ssl", "org.jspecify.annotations")))
                .check(ALL);
    }

    @Test
    void theRunLoopAndTheCommandLineNeverCallHttp() {
        noClasses()
                .that(resideInAnyPackage(INTERNALS, "dev.errand.cli..", "dev.errand.host"))
                .should()
                .dependOnClassesThat(resideInAPackage("dev.errand.http"))
                .check(ALL);
    }

    @Test
    void onlyTheLauncherSeesTheRunItself() {
        noClasses()
                .that(not(resideInAnyPackage(INTERNALS, "dev.errand.launch")))
                .should()
                .dependOnClassesThat(resideInAPackage(INTERNALS).and(not(JavaClass.Predicates.simpleName("Faults"))))
                .check(ALL);
    }

    @Test
    void noPackagesDependOnEachOther() {
        SlicesRuleDefinition.slices()
                .matching("dev.errand.(**)")
                .should()
                .beFreeOfCycles()
                .check(ALL);
    }

    @Test
    void modulesMeetThroughTheKernelAndTheLibrariesAlone() {
        assertThat(ALL.stream().map(ArchitectureTest::jarOf).distinct())
                .hasSameSizeAs(JARS)
                .hasSizeGreaterThan(10);
        assertThat(ALL.stream().flatMap(type -> type.getDirectDependenciesFromSelf().stream()))
                .filteredOn(use ->
                        use.getTargetClass().getBaseComponentType().getName().startsWith("dev.errand."))
                .isNotEmpty()
                .allSatisfy(use -> assertThat(jarOf(use.getTargetClass().getBaseComponentType()))
                        .as(use.getDescription())
                        .matches(jar -> jar.startsWith("errand-kernel")
                                || isLibrary(jar)
                                || (jar.startsWith("errand-host")
                                        && jarOf(use.getOriginClass()).startsWith("errand-cli"))
                                || jar.equals(jarOf(use.getOriginClass()))));
    }

    @Test
    void theProcessIsReachedOnlyThroughWhatIsPassedIn() {
        noClasses()
                .that()
                .haveNameNotMatching("dev\\.errand\\.cli\\.(Main|StartScript)")
                .should()
                .accessField(System.class, "out")
                .orShould()
                .accessField(System.class, "err")
                .orShould()
                .callMethod(System.class, "getenv")
                .orShould()
                .callMethod(System.class, "getenv", String.class)
                .orShould()
                .callMethod(System.class, "exit", int.class)
                .check(ALL);
    }

    @Test
    void namesSayWhatAClassIsFor() {
        noClasses().should().haveNameMatching(".*(Impl|Manager|Utils?)").check(ALL);
    }

    @Test
    void everyPackageIsNullMarked() {
        Set<String> marked = ALL.stream()
                .filter(type -> type.getSimpleName().equals("package-info"))
                .filter(type -> type.isAnnotatedWith("org.jspecify.annotations.NullMarked"))
                .map(JavaClass::getPackageName)
                .collect(Collectors.toSet());
        assertThat(ALL.stream().map(JavaClass::getPackageName).distinct())
                .isNotEmpty()
                .isSubsetOf(marked);
    }

    @Test
    void everyJarIsAModuleAndOnlyTheApiAndTheLibrariesAreExportedToAll() {
        Set<ModuleReference> modules =
                ModuleFinder.of(JARS.toArray(Path[]::new)).findAll();
        assertThat(modules)
                .hasSameSizeAs(JARS)
                .noneMatch(module -> module.descriptor().isAutomatic());
        assertThat(modules.stream()
                        .filter(module -> !isLibrary(Path.of(module.location().orElseThrow())
                                .getFileName()
                                .toString()))
                        .flatMap(module -> module.descriptor().exports().stream()))
                .filteredOn(export -> !export.isQualified())
                .map(ModuleDescriptor.Exports::source)
                .containsExactlyInAnyOrder(API);
    }

    @Test
    void theDemoRunsOnTheModulePath(@TempDir Path dir) {
        Outcome demo = Project.await(new Project(dir)
                .exec(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "@" + Project.HOME.resolve("lib/jvm.options"),
                        "-Derrand.home=" + Project.HOME,
                        "--module-path=" + Project.HOME.resolve("lib"),
                        "--add-modules=ALL-MODULE-PATH",
                        "--module=dev.errand.cli/dev.errand.cli.Main",
                        "demo",
                        "--json"));
        assertThat(demo.problems()).isEmpty();
        assertThat(demo.code()).isZero();
    }

    @Test
    void everyShippedLibraryIsInTheNotices() throws IOException {
        String notices = Files.readString(Project.HOME.resolve("THIRD-PARTY-NOTICES.md"));
        try (Stream<Path> files = Files.walk(Project.HOME)) {
            assertThat(files.map(file -> file.getFileName().toString()))
                    .filteredOn(name -> name.matches("(?!errand-).*-\\d.*\\.jar"))
                    .isNotEmpty()
                    .allSatisfy(jar -> assertThat(notices).contains("`" + jar.replaceFirst("-\\d.*", "") + "`"));
        }
    }
}

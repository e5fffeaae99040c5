package magicboard;

import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.google.common.collect.ImmutableList;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.time.Clock;
import java.time.InstantSource;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.Timer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The package rules of the architecture. */
class ArchitectureTest {
    // Each may import only from the rows below it.
    private static final ImmutableList<Set<String>> LAYERS = ImmutableList.of(
            Set.of("cli"),
            Set.of("server"),
            Set.of("cluster", "daily", "report", "roster", "client"),
            Set.of("rooms"),
            Set.of("store", "protocol"),
            Set.of("game"),
            Set.of("puzzle"));

    static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("magicboard");

    private static String[] packages(Stream<String> names) {
        return names.map(name -> "magicboard." + name + "..").toArray(String[]::new);
    }

    @Test
    void everyClassIsInALayer() {
        classes()
                .should()
                .resideInAnyPackage(packages(LAYERS.stream().flatMap(Set::stream)))
                .check(CLASSES);
    }

    @Test
    void importsPointDown() {
        for (int layer = 1; layer < LAYERS.size(); layer++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(packages(LAYERS.get(layer).stream()))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packages(LAYERS.stream().limit(layer).flatMap(Set::stream)))
                    .check(CLASSES);
        }
        slices().matching("magicboard.(*)..").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void onlyTheServerAndItsRelayKnowJavalinAndJetty() {
        noClasses()
                .that()
                .resideOutsideOfPackages("magicboard.server..", "magicboard.cluster..", "magicboard.cli..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("io.javalin..", "org.eclipse.jetty..")
                .check(CLASSES);
    }

    @Test
    void theRulesUseNoInputOutputThreadClockOrRandomnessOfTheirOwn() {
        noClasses()
                .that()
                .resideInAnyPackage("magicboard.game..", "magicboard.puzzle..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "java.io..",
                        "java.nio.file..",
                        "java.nio.channels..",
                        "java.net..",
                        "java.sql..",
                        "java.security..",
                        "java.util.concurrent..",
                        "org.slf4j..",
                        "org.jdbi..",
                        "okhttp3..")
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(Thread.class, Clock.class, InstantSource.class, Timer.class)
                .orShould()
                .callMethodWhere(target(nameMatching("now|currentTimeMillis|nanoTime|getenv|parallel|parallelStream"))
                        .and(target(owner(resideInAPackage("java..")))))
                .orShould()
                .callMethod(Math.class, "random")
                .orShould()
                .callConstructor(Random.class)
                .orShould()
                .callConstructor(SplittableRandom.class)
                .check(CLASSES);
    }
}

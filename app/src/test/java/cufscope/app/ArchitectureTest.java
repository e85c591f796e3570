package cufscope.app;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("cufscope");

    @Test
    void modulesKnowOnlyThoseBelowThem() {
        eachKnowsOnlyEarlier("cufscope.", List.of("model", "gpu", "views", "app", "installer"));
        forbid("cufscope.resources..", "cufscope.model..", "cufscope.gpu..", "cufscope.views..", "cufscope.app..");
    }

    @Test
    void theLanguageServerKnowsOnlyTheModel() {
        forbid("cufscope.lsp..", "cufscope.gpu..", "cufscope.resources..", "cufscope.views..", "cufscope.app..");
        for (String other : List.of("cufscope.model..", "cufscope.gpu..", "cufscope.views..")) {
            forbid(other, "cufscope.lsp..", "org.eclipse.lsp4j..");
        }
    }

    @Test
    void stagesKnowOnlyEarlierStages() {
        eachKnowsOnlyEarlier(
                "cufscope.model.",
                List.of(
                        "options",
                        "facts",
                        "source",
                        "syntax",
                        "semantics",
                        "lowering",
                        "flow",
                        "link",
                        "order",
                        "threads",
                        "checks"));
    }

    @Test
    void onlyTheWindowKnowsJavaFx() {
        noClasses()
                .that()
                .resideOutsideOfPackages("cufscope.views..", "cufscope.app.window..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javafx..")
                .check(PRODUCT);
    }

    @Test
    void onlyTheGpuModuleKnowsJcuda() {
        noClasses()
                .that()
                .resideOutsideOfPackage("cufscope.gpu..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("jcuda..")
                .check(PRODUCT);
    }

    private static void eachKnowsOnlyEarlier(String prefix, List<String> order) {
        List<String> packages = order.stream().map(name -> prefix + name + "..").toList();
        for (int i = 1; i < packages.size(); i++) {
            forbid(packages.get(i - 1), packages.subList(i, packages.size()).toArray(String[]::new));
        }
    }

    private static void forbid(String from, String... to) {
        noClasses()
                .that()
                .resideInAPackage(from)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(to)
                .allowEmptyShould(true)
                .check(PRODUCT);
    }

    @Test
    void noClassNameStandsTwice() {
        assertThat(PRODUCT.stream()
                        .filter(type ->
                                type.isTopLevelClass() && !type.getSimpleName().equals("package-info"))
                        .map(JavaClass::getSimpleName))
                .doesNotHaveDuplicates();
    }

    @Test
    void formulasKnowNoProgramAndViewsKnowOnlyFacts() {
        forbid("cufscope.model.values..", "cufscope.model.syntax..", "cufscope.model.semantics..");
        for (String reader : List.of(
                "cufscope.model.index..",
                "cufscope.model.words..",
                "cufscope.lsp..",
                "cufscope.views..",
                "cufscope.app..")) {
            forbid(
                    reader,
                    "cufscope.model.values..",
                    "cufscope.model.flow..",
                    "cufscope.model.link..",
                    "cufscope.model.order..");
        }
    }
}

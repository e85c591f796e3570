package cufscope.model.index;

import static org.assertj.core.api.Assertions.assertThat;

import cufscope.model.Programs;
import cufscope.model.facts.FileUses;
import cufscope.model.facts.Id;
import cufscope.model.facts.Location;
import cufscope.model.options.Options;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class NavigationTest {
    private static final Map<String, String> FILES =
            Map.of("shapes.cuf", """
            module shapes
              integer, parameter :: wp = 8, wide = 2 * wp
              type, abstract :: shape
                real(wp) :: side(wide)
              contains
                procedure(drawing), deferred :: draw
              end type
              type, extends(shape) :: square
              contains
                procedure :: draw => draw_square
              end type
              abstract interface
                subroutine drawing(self)
                  import :: shape
                  class(shape) :: self
                end subroutine
              end interface
              interface fill
                module procedure fill_host, fill_device
              end interface
            contains
              subroutine draw_square(self)
                class(square) :: self
                self%side = 0
              end subroutine
              subroutine fill_host(a)
                real :: a(4)
              end subroutine
              subroutine fill_device(a)
                real, device :: a(4)
                call clear<<<1, 4>>>(a)
              end subroutine
              attributes(global) subroutine clear(a)
                real :: a(4)
              end subroutine
            end module
            """, "main.cuf", """
            program main
              use shapes, only: shape, fill, wp
              interface
                subroutine outside()
                end subroutine
              end interface
              class(shape), allocatable :: any
              real, device :: d(4)
              call any%draw()
              call fill(d)
              call outside()
              include 'more.inc'
            end program
            """, "more.inc", """
            call legacy()
            """, "old.f90", """
            subroutine outside()
            end
            subroutine legacy()
              call outside()
            end
            """);

    private final Navigation navigation = new Index(Programs.analyze(FILES, ".", Options.NONE)).navigation();

    @Test
    void aNameLeadsToItsDeclarationFromAnyPartOfASpecification() {
        assertThat(definitions("shapes.cuf", 4, "wp")).containsExactly("shapes.cuf:2");
        assertThat(definitions("shapes.cuf", 4, "wide")).containsExactly("shapes.cuf:2");
        assertThat(definitions("shapes.cuf", 8, "shape")).containsExactly("shapes.cuf:3");
        assertThat(definitions("shapes.cuf", 10, "draw_square")).containsExactly("shapes.cuf:22");
        assertThat(definitions("shapes.cuf", 14, "shape")).containsExactly("shapes.cuf:3");
        assertThat(definitions("shapes.cuf", 19, "fill_device")).containsExactly("shapes.cuf:29");
        assertThat(definitions("shapes.cuf", 24, "side")).containsExactly("shapes.cuf:4");
        assertThat(definitions("main.cuf", 2, "fill")).containsExactly("shapes.cuf:26", "shapes.cuf:29");
        assertThat(definitions("main.cuf", 2, "shapes")).containsExactly("shapes.cuf:1");
    }

    @Test
    void aCallLeadsToWhatItRuns() {
        assertThat(definitions("main.cuf", 9, "draw")).containsExactly("shapes.cuf:22");
        assertThat(definitions("main.cuf", 10, "fill")).containsExactly("shapes.cuf:29");
        assertThat(definitions("main.cuf", 11, "outside")).containsExactly("old.f90:1");
        assertThat(definitions("main.cuf", 4, "outside")).containsExactly("old.f90:1");
        assertThat(definitions("more.inc", 1, "legacy")).containsExactly("old.f90:3");
        assertThat(definitions("shapes.cuf", 31, "clear")).containsExactly("shapes.cuf:33");
    }

    @Test
    void aConstantHasItsDeclarationAndItsValue() {
        assertThat(navigation.constant(id("shapes.cuf", 4, "wide")))
                .get()
                .extracting(FileUses.Constant::declaration, FileUses.Constant::value)
                .containsExactly("integer(4), parameter :: wide = 2*wp", 16L);
    }

    @Test
    void aCallThroughAPointerLeadsToThePointer() {
        Navigation own = new Index(Programs.analyze("""
                type solver
                  procedure(), pointer, nopass :: step
                end type
                type(solver) :: s
                call s%step()
                end
                """)).navigation();
        assertThat(lines(own.at("main.cuf", 5, 9).orElseThrow().definitions())).containsExactly("main.cuf:2");
    }

    @Test
    void aKeywordOrAnUnknownFileNamesNothing() {
        assertThat(navigation.at("main.cuf", 9, 4)).isEmpty();
        assertThat(navigation.at("absent.cuf", 1, 1)).isEmpty();
    }

    @Test
    void mentionsCrossFilesAndInterfaces() {
        assertThat(lines(navigation.mentionsOf(id("old.f90", 1, "outside"))))
                .containsExactly("main.cuf:4", "main.cuf:11", "old.f90:1", "old.f90:4");
        assertThat(lines(navigation.mentionsOf(id("main.cuf", 2, "wp"))))
                .containsExactly("main.cuf:2", "shapes.cuf:2", "shapes.cuf:2", "shapes.cuf:4");
        assertThat(lines(navigation.mentionsOf(id("shapes.cuf", 31, "a)")))).hasSize(3);
    }

    @Test
    void callersAndCalleesAgree() {
        assertThat(navigation.callersOf(id("old.f90", 1, "outside")))
                .extracting(call -> call.caller().name())
                .containsExactly("main", "legacy");
        assertThat(navigation.callersOf(id("shapes.cuf", 26, "fill_host"))).isEmpty();
        assertThat(navigation.calleesOf(id("main.cuf", 1, "main")))
                .extracting(call -> call.callee().name())
                .containsExactly("draw_square", "fill_device", "outside", "legacy");
    }

    private Navigation.Name name(String file, int line, String text) {
        int column = FILES.get(file).lines().toList().get(line - 1).lastIndexOf(text) + 1;
        return navigation.at(file, line, column).orElseThrow();
    }

    private Id id(String file, int line, String text) {
        return name(file, line, text).id();
    }

    private List<String> definitions(String file, int line, String text) {
        return lines(name(file, line, text).definitions());
    }

    private static List<String> lines(List<Location> places) {
        return places.stream().map(at -> at.file() + ":" + at.line()).toList();
    }
}

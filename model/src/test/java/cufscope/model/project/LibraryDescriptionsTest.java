package cufscope.model.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import cufscope.model.Programs;
import cufscope.model.facts.Analysis;
import cufscope.model.facts.CallSite;
import cufscope.model.facts.Conduct;
import cufscope.model.facts.Execution;
import cufscope.model.facts.Use;
import cufscope.model.options.Options;
import cufscope.model.semantics.Callee;
import cufscope.model.semantics.Callees;
import cufscope.model.semantics.Compilation;
import cufscope.model.semantics.Procedure;
import cufscope.model.semantics.Scope;
import cufscope.model.semantics.Variable;
import cufscope.model.syntax.Annotation;
import cufscope.model.syntax.Expr;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the built-in declarations, and a user's own, say of calls. */
class LibraryDescriptionsTest {
    private static final String DESCRIPTION = """
            ! also provides: RELAX_*
            module relax
              interface
                subroutine relax_sweep(a, n, queue)
                  !gpu$ queues stream(queue) spans(a, n)
                  real(8), device, intent(inout) :: a(*)
                  integer, intent(in) :: n
                  integer(8), intent(in) :: queue
                end subroutine
              end interface
            end module
            """;

    private static Compilation builtIn(String module) {
        return Objects.requireNonNull(BuiltInModules.find(module)).compilation();
    }

    private static CallSite call(Analysis analysis, String name) {
        return analysis.calls().stream()
                .filter(call -> call.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "cudafor",
                "cublas",
                "cufft",
                "curand",
                "cusolverdn",
                "cusparse",
                "nccl",
                "nvtx",
                "mpi",
                "mpi_f08"
            })
    void everyHostRoutineHasOneTimingAndNamesOnlyItsDummies(String module) {
        List<Compilation> pieces = Stream.concat(
                        Stream.of(builtIn(module)), parts(module).map(Scope::compilation))
                .toList();

        assertThat(pieces.stream().flatMap(piece -> piece.scopes().stream()))
                .anyMatch(scope -> scope.procedure() != null);
        pieces.forEach(LibraryDescriptionsTest::assertAnnotated);
    }

    @ParameterizedTest
    @ValueSource(strings = {"cudafor", "cudadevice"})
    void whatIsReadOnDemandIsFoundByItsName(String module) {
        Callees callees = new Callees(builtIn(module).scopes().getFirst());
        List<String> names = parts(module)
                .flatMap(part -> part.children().stream())
                .map(Scope::name)
                .toList();

        assertThat(names)
                .hasSizeGreaterThan(50)
                .noneMatch(name -> callees.of(new Expr.Name(0, 0, name)) instanceof Callee.Unknown);
    }

    private static Stream<Scope> parts(String module) {
        return BuiltInModules.parts(module, BuiltInModules.read(module + ".cuf", module)).stream()
                .map(BuiltInModules.Part::scope);
    }

    private static void assertAnnotated(Compilation compilation) {
        assertThat(compilation.tree().errors()).isEmpty();
        assertThat(compilation.tree().source().diagnostics()).isEmpty();
        List<Procedure> routines = compilation.scopes().stream()
                .map(Scope::procedure)
                .filter(Objects::nonNull)
                .filter(routine -> routine.execution() != Execution.DEVICE)
                .toList();
        for (Procedure routine : routines) {
            List<Annotation> words = routine.behaviour().annotations();
            assertThat(words)
                    .as(routine.name())
                    .filteredOn(each -> each.word() instanceof Annotation.Timing)
                    .hasSize(1);
            assertThat(words.stream().flatMap(each -> each.dummies().stream()).map(Expr.Name::name))
                    .as(routine.name())
                    .isSubsetOf(routine.dummies().stream().map(Variable::name).toList());
        }
        // A word that is misspelt would be skipped.
        long written = Pattern.compile("(?m)^!gpu\\$(.*)")
                .matcher(compilation.tree().source().text().characters())
                .results()
                .mapToLong(line ->
                        line.group(1).replaceAll("\\(.*?\\)", "").strip().split(" +").length)
                .sum();
        assertThat(routines.stream().flatMap(routine -> routine.behaviour().annotations().stream()))
                .hasSize((int) written);
    }

    @Test
    void everyFormWithAHandleHasItsShortNameInCublasV2() {
        List<String> withHandle = builtIn("cublas").scopes().stream()
                .map(Scope::name)
                .filter(name -> name.endsWith("_v2"))
                .toList();
        assertThat(withHandle).contains("cublasdgemm_v2", "cublasdznrm2_v2");
        assertThat(BuiltInModules.forCompiler("cublas_v2"))
                .contains(withHandle.stream().map(name -> "procedure " + name).toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            s                                | s
            stream=s                         | s
            cudaMemcpyHostToDevice, s        | s
            cudaMemcpyHostToDevice           |
            stream=0                         |
            0                                |
            """)
    void theStreamOfACopyIsFoundWithOrWithoutADirection(String rest, String stream) {
        Analysis analysis = Programs.analyze("""
                use cudafor
                real, device :: d(64)
                real, allocatable, pinned :: h(:)
                integer(cuda_stream_kind) :: s
                allocate(h(64))
                i = cudaMemcpyAsync(d, h, 64_8, %s)
                end
                """.formatted(rest));

        Conduct conduct =
                Objects.requireNonNull(call(analysis, "cudamemcpyasync").conduct());
        assertThat(conduct.defaultStream() ? null : conduct.stream()).isEqualTo(stream);
        assertThat(analysis.diagnostics()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cublas    | call daxpy(8, 2d0, d, 1, d, 1)                   | daxpy        | QUEUES
            cublas    | call daxpy(8, d(1), z, 1, d, 1)                  | daxpy        | QUEUES
            cublas    | h(1) = ddot(8, d, 1, d, 1)                       | ddot         | BLOCKS
            cublas    | call cublasZdscal(4, 2d0, z, 1)                  | cublaszdscal | QUEUES
            cublas_v2 | i = cublasDscal(cublasGetHandle(), 8, 2d0, d, 1) | cublasdscal  | QUEUES
            cufft     | i = cufftExecD2Z(i, d, d)                        | cufftexecd2z | QUEUES
            """)
    void aFormIsChosenByItsArguments(String module, String statement, String routine, Conduct.Timing timing) {
        Analysis analysis = Programs.analyze("""
                subroutine s(h, d, z)
                use %s
                real(8) :: h(8)
                real(8), device :: d(8)
                complex(8), device :: z(4)
                %s
                end
                """.formatted(module, statement));

        assertThat(Objects.requireNonNull(call(analysis, routine).conduct()).timing())
                .isEqualTo(timing);
        assertThat(analysis.diagnostics()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"use mpi", "use mpi_f08", "include 'mpif.h'", "#include \"mpif.h\""})
    void mpiIsKnownInEachFormButNotItsValues(String form) {
        Analysis analysis = Programs.analyze("""
                subroutine s(d)
                %s
                real, device :: d(8)
                integer :: status(mpi_status_size)
                call mpi_allreduce(mpi_in_place, d, 8, mpi_real, mpi_sum, mpi_comm_world, i)
                end
                """.formatted(form));

        assertThat(Objects.requireNonNull(call(analysis, "mpi_allreduce").conduct())
                        .touches())
                .extracting(Conduct.Touch::access, Conduct.Touch::argument)
                .contains(tuple(Use.Access.READWRITE, "d"));
        assertThat(Programs.symbol(analysis, "status").bytes()).isNull();
        assertThat(analysis.diagnostics()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            real(8)    | atomicadd(x, 1)  | false
            real(8)    | __shfl_xor(x, 1) | false
            real(8)    | __ldca(x)        | false
            real(4)    | atomicmax(x, x)  | true
            integer(8) | __shfl(x, 1, 16) | true
            real(2)    | atomicadd(x, x)  | false
            """)
    void aDeviceGenericHasTheTypeOfItsArgument(String type, String reference, boolean refused) {
        Analysis analysis = Programs.analyze("""
                module m
                contains
                attributes(device) subroutine takes(y)
                real(8), intent(in) :: y
                end
                attributes(global) subroutine k(x)
                %s :: x
                call takes(%s)
                end
                end
                """.formatted(type, reference));

        assertThat(Programs.problems(analysis)).isEqualTo(refused ? List.of("8 argument-mismatch") : List.of());
    }

    @Test
    void bothCublasModulesTogetherGiveBothForms() {
        assertThat(Programs.problems(Programs.analyze("""
                use cublas
                use cublas_v2
                real, device :: d(4)
                call cublasSscal(4, 2.0, d, 1)
                i = cublasSscal(cublasGetHandle(), 4, 2.0, d, 1)
                end
                """))).isEmpty();
    }

    @Test
    void aProgramMayExtendARoutineOrDeclareOneOfMpifH() {
        assertThat(Programs.problems(Programs.analyze("""
                module m
                use cudafor
                interface cudaMemcpy
                  module procedure whole
                end interface
                contains
                integer function whole(d)
                real, device :: d(:)
                whole = 0
                end
                subroutine s(d, h)
                include 'mpif.h'
                real(8), external :: mpi_wtime
                real, device :: d(4)
                real :: h(4)
                interface cudaMemset
                  integer function clear(d)
                  real, device :: d(4)
                  end
                end interface
                h = cudaMemcpy(d, h, 4) + cudaMemset(d, 0.0, 4) + mpi_wtime()
                end
                end
                """))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"app/relax.f90, app", "described/relax.f90, app/main.cuf"})
    void aUserDescribesALibraryInTheProjectOrOnTheIncludePath(String place, String opened) {
        String program = """
                module passing
                use relax
                end
                subroutine s(d, h, queue)
                use passing
                use relax, only: relax_version
                implicit none
                real(8), device :: d(8)
                real(8) :: h(8)
                integer(8) :: queue
                call relax_sweep(d, 8, queue)
                call relax_undescribed(d)
                call relax_sweep(h, 8, queue)
                end
                """;
        Analysis analysis = Programs.analyze(
                Map.of("app/main.cuf", program, place, DESCRIPTION),
                opened,
                Options.NONE.withIncludeFolders(List.of(Programs.FOLDER.resolve("described"))));

        Conduct conduct = Objects.requireNonNull(call(analysis, "relax_sweep").conduct());
        assertThat(conduct.timing()).isEqualTo(Conduct.Timing.QUEUES);
        assertThat(conduct.stream()).isEqualTo("queue");
        assertThat(Programs.problems(analysis)).containsExactly("13 library-call-mismatch");
    }
}

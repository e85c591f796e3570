package cufscope.gpu.run;

import static org.assertj.core.api.Assertions.assertThat;

import cufscope.gpu.binary.EntryNames;
import cufscope.gpu.trace.CallKind;
import cufscope.gpu.trace.MadeTrace;
import cufscope.gpu.trace.MemoryKind;
import cufscope.gpu.trace.RecordBuilder;
import cufscope.gpu.trace.RecordType;
import cufscope.model.facts.TypeCategory;
import cufscope.model.index.Index;
import cufscope.model.options.Options;
import cufscope.model.options.Scenario;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Joins that need a compiler or a mishap that no kept recording has. */
class MadeRunsTest {
    private static final long BLOCK = 1L << 32;
    private static final String SOURCE = """
            module m
              real, device, allocatable :: w(:)
            contains
              attributes(global) subroutine k(a, n)
                real :: a(:)
                integer, value :: n
                a(n) = w(1)
              end subroutine
            end module
            program p
              use m
              real, device, allocatable :: d(:)
              real, allocatable :: h(:)
              integer :: n, i
              read *, n
              allocate(d(n + 2), h(n + 2))
              n = n + 1
              d = h
              call k<<<1, 32>>>(d, n)
              !$cuf kernel do <<<*, *>>>
              do i = 1, 4
                d(i) = 0
              end do
            end program
            """;

    private static RunFacts join(MadeTrace made) throws Exception {
        return JoinedRun.of(made.recording(), KeptRuns.index("p.cuf", SOURCE, Options.NONE))
                .chief();
    }

    private static MadeTrace prepared() {
        return new MadeTrace()
                .at("/elsewhere/p.cuf", 16)
                .allocate(BLOCK, 40)
                .at("/elsewhere/p.cuf", 18)
                .copyIn(40)
                .at("/elsewhere/p.cuf", 19);
    }

    @Test
    void nvfortransNamesAndDescriptorsAreReadAndLabelledUntried() throws Exception {
        byte[] descriptor = ByteBuffer.allocate(128)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putLong(35)
                .putLong(1)
                .putLong(80, 1)
                .putLong(88, 10)
                .array();
        RunFacts run = join(prepared()
                .launch("m_k_", BLOCK, 9, descriptor)
                .at("p.cuf", 21)
                .launch("p_21_gpu")
                .exit(0));
        assertThat(KeptRuns.arguments(KeptRuns.site(run, 19, RunSite.Kind.LAUNCH)))
                .containsExactly("a = d (10)", "n = 9");
        assertThat(KeptRuns.site(run, 20, RunSite.Kind.LAUNCH).label()).isEqualTo("p loop 1");
        assertThat(run.caveats()).extracting(RunCaveat::kind).contains(RunCaveat.Kind.NVFORTRAN);
    }

    @Test
    void parametersThatDoNotFitTheSourceGetNoNames() throws Exception {
        RunFacts run = join(prepared().launch("_QMmPk", 9, BLOCK));
        assertThat(KeptRuns.arguments(KeptRuns.site(run, 19, RunSite.Kind.LAUNCH)))
                .containsExactly("parameter 1 = 0x00000009", "parameter 2 = d");
    }

    @Test
    void aValueThatChangedSinceItWasReadIsNotOffered() throws Exception {
        assertThat(join(prepared().launch("_QMmPk", BLOCK, 9).exit(0)).seenValues())
                .extracting(SeenValue::value)
                .doesNotContain(9L);
        assertThat(join(prepared().exit(0)).seenValues())
                .extracting(SeenValue::value)
                .containsExactly(8L);
    }

    @Test
    void withNoLinesALaunchIsFoundByItsKernelsName() throws Exception {
        RunFacts run = join(
                new MadeTrace().allocate(BLOCK, 40).launch("_QMmPk", BLOCK, 9).exit(0));
        assertThat(run.sites().getFirst().location().line()).isEqualTo(19);
        assertThat(run.sites().getFirst().prediction().outcome()).isEqualTo(SitePrediction.Outcome.AGREES);
        assertThat(run.sites().getLast().location()).isNull();
        assertThat(run.missed()).isEmpty();
        assertThat(run.caveats()).extracting(RunCaveat::kind).contains(RunCaveat.Kind.NO_LINES);
    }

    @Test
    void withoutSyncOnlyASoleLaunchIsBlamed() throws Exception {
        UnaryOperator<MadeTrace> dying =
                made -> made.memory(CallKind.COPY, MemoryKind.DEVICE, MemoryKind.HOST, BLOCK, 4, 700);
        assertThat(join(dying.apply(prepared().launch("_QMmPk", BLOCK, 9)))
                        .failure()
                        .basis())
                .isEqualTo(RunFailure.Basis.ONLY_LAUNCH);
        RunFailure open = join(dying.apply(prepared().launch("_QMmPk", BLOCK, 9).launch("_Z5otherv")))
                .failure();
        assertThat(open.launch()).isNull();
        assertThat(open.candidates()).containsExactly("k", "other");
    }

    @Test
    void aRefusedAllocationFailsOnlyARunThatItEnded() throws Exception {
        Supplier<MadeTrace> refused =
                () -> prepared().memory(CallKind.ALLOCATE, MemoryKind.UNKNOWN, MemoryKind.DEVICE, 0, -8, 2);
        assertThat(join(refused.get().exit(1)).failure().error()).isEqualTo("cudaErrorMemoryAllocation");
        assertThat(join(refused.get().exit(0)).failure()).isNull();
        assertThat(join(refused.get().launch("_QMmPk", BLOCK, 9).exit(1)).failure())
                .isNull();
    }

    @Test
    void withNoLinesManagedMemoryThatNoVariableHasIsTheRuntimes() throws Exception {
        MadeTrace made =
                new MadeTrace().memory(CallKind.ALLOCATE, MemoryKind.UNKNOWN, MemoryKind.MANAGED, BLOCK, 48, 0);
        assertThat(join(made).unasked()).isEmpty();
        assertThat(join(made.add(new RecordBuilder(RecordType.FLANG).i32(22).build()))
                        .unasked())
                .hasSize(1);
    }

    @Test
    void aRunOfAnotherMainProgramIsPointedOut() throws Exception {
        Index two = KeptRuns.index(
                "p.cuf",
                SOURCE + "program q\n real, device :: e(4)\n e = 0\nend\n",
                Options.NONE.withScenario(Scenario.NONE.withEntry("q")));
        assertThat(JoinedRun.of(prepared().recording(), two).chief().caveats())
                .contains(new RunCaveat(RunCaveat.Kind.OTHER_PROGRAM, List.of("p")));
        assertThat(join(prepared()).caveats()).extracting(RunCaveat::kind).doesNotContain(RunCaveat.Kind.OTHER_PROGRAM);
    }

    @Test
    void aDifferenceNamesTheProfileOfTheProgramsCompiler() throws Exception {
        RunFacts run = join(prepared()
                .add(new RecordBuilder(RecordType.FLANG).i32(22).build())
                .exit(0));
        assertThat(run.missed())
                .extracting(site -> site.prediction().cause())
                .containsExactly(SitePrediction.Cause.OTHER_COMPILER);
        assertThat(run.caveats()).contains(new RunCaveat(RunCaveat.Kind.OTHER_COMPILER, List.of("flang-22")));
    }

    @Test
    void aMangledNameGivesPlainTypesOrNone() {
        // As g++ mangles f(const double*, const double*, int*, int*, size_t), and f(dim3).
        CppParameter reals = new CppParameter(true, TypeCategory.REAL, 8);
        CppParameter integers = new CppParameter(true, TypeCategory.INTEGER, 4);
        assertThat(CppParameter.allOf("_Z1fPKdS0_PiS1_m"))
                .containsExactly(reals, reals, integers, integers, new CppParameter(false, TypeCategory.UNSIGNED, 8));
        assertThat(Stream.of("_Z1f4dim3", "_Z1fS_", "_ZN1a1fEi", "_Z9f", "f_").map(CppParameter::allOf))
                .allMatch(List::isEmpty);
    }

    @Test
    void compiledNamesAndTimesAreReadable() {
        assertThat(Stream.of(
                                "_QMaSbPc_d",
                                "_Z3addPf",
                                "_ZN2at6native6reduceILi4EEEvT_",
                                "_Z9cut",
                                "__m_MOD_s$_omp_fn$2")
                        .map(EntryNames::plain))
                .containsExactly("c_d", "add", "reduce", "_Z9cut", "s region 2");
        assertThat(Stream.of(0L, 999L, 1_250L, 999_600L, 12_345_678_900_000L).map(RunWords::time))
                .containsExactly("0 ns", "999 ns", "1.25 µs", "1 ms", "12300 s");
    }
}

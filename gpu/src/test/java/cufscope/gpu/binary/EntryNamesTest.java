package cufscope.gpu.binary;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EntryNamesTest {
    /** The C++ names are as c++filt gives them, less the result. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            _QMsolverPstep | solver::step
            _QMsolverSinnerFouterPstep_2 | solver::inner::outer::step_2
            _QPstep | step
            solver_step_ | solver_step
            relax_42_gpu | relax, loop at line 42
            relax_42_gpu__red | relax, reduction of the loop at line 42
            bound_to_C | bound_to_C
            _Z4passIRiEvOT_ | pass<int&>(int&)
            _Z4nonev | none()
            _Z5saxpyifPKfPf | saxpy(int, float, float const*, float*)
            _ZL5scalePdS_m | scale(double*, double*, unsigned long)
            _ZN2ns4fillIfLi4EEEvPT_i | ns::fill<float, 4>(float*, int)
            _Z3sumIdLj256ELb1EEvPKT_PS0_ | sum<double, 256u, true>(double const*, double*)
            _ZN2ns5inner4stepENS_4GridEPNS0_4CellERKS1_ | ns::inner::step(ns::Grid, ns::inner::Cell*, ns::Grid const&)
            _Z4copyISt7complexIfEEvPT_PKS2_S0_IdE | copy<std::complex<float> >(std::complex<float>*, std::complex<float> const*, std::complex<double>)
            _Z4wrapI3BoxIS0_IiEELin2EEvT_ | wrap<Box<Box<int> >, -2>(Box<Box<int> >)
            _Z4pickIL4Mode1EJifEEvPVKi | pick<(Mode)1, int, float>(int const volatile*)
            _ZN12_GLOBAL__N_14zeroEP6float4 | (anonymous namespace)::zero(float4*)
            """)
    void demangles(String symbol, String name) {
        assertThat(EntryNames.demangled(symbol)).isEqualTo(name);
    }

    @Test
    void whatIsNotReadLeavesTheFunctionsName() {
        assertThat(EntryNames.demangled("_Z5applyIZ4mainEUliE_EvT_")).isEqualTo("apply");
        assertThat(EntryNames.demangled("_Z1fS5_")).isEqualTo("f");
        assertThat(EntryNames.demangled("_Z9cut")).isEqualTo("_Z9cut");
    }

    @Test
    void deepAndGrowingNamesEnd() {
        StringBuilder doubling = new StringBuilder("_Z1f1AIiE");
        for (int i = 0; i < 35; i++) {
            String last = "S" + Character.toUpperCase(Character.forDigit(i, 36)) + "_";
            doubling.append("S_I").append(last).append(last).append('E');
        }

        assertThat(EntryNames.demangled(doubling.toString())).isEqualTo("f");
        assertThat(EntryNames.demangled("_Z1f" + "P".repeat(60_000) + "i")).isEqualTo("f");
        assertThat(EntryNames.demangled("_Z1fI" + "J".repeat(60_000))).isEqualTo("f");
        assertThat(EntryNames.demangled("_Q" + "Ma".repeat(30_000) + "Pk")).endsWith("a::a::k");
    }
}

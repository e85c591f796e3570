package cufscope.model.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import cufscope.model.Declarations;
import cufscope.model.Programs;
import cufscope.model.facts.SymbolFact;
import cufscope.model.project.UnreadableInputException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SectionTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a(3,:,:)     | dimension 2, the section's dimension 1, steps 40
            a(:,3,:)     | dimension 3, the section's dimension 2, steps 400
            a(3:3,:,1)   | dimension 2 steps 40
            a(::2,:,1)   | dimension 1 steps 8
            a(:,:,2:3)   | Contiguous
            """)
    void theDimensionAtFaultIsNumberedAsItsSubscript(String section, String expected) throws UnreadableInputException {
        SymbolFact array = Programs.symbol(Programs.analyze("real a(10,10,10)\nend"), "a");
        Descriptor whole = Descriptors.of(array, array.dimensions(), null);

        assertThat(Section.passed(whole, Declarations.section("a", section)).verdict())
                .contains(expected);
    }
}

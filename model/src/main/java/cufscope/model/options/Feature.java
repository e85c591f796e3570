package cufscope.model.options;

import java.util.List;
import java.util.Set;

/** An option that is off unless someone asks for it. */
public enum Feature implements Spelled {
    NO_CUDA,
    /** CUDA Fortran is on, as by default, and a weaker party cannot switch it off. */
    CUDA,
    /** Only {@code .cuf} files are CUDA Fortran, as for a compiler that is given no {@code -cuda}. */
    CUDA_BY_SUFFIX,
    OPENACC,
    REAL8,
    /** As by default, but in place of a weaker party's {@link #REAL8}. */
    REAL4,
    OPENMP,
    /** DO CONCURRENT runs on the GPU, as with nvfortran's {@code -stdpar=gpu}. */
    STDPAR,
    INTEGER8,
    INTEGER4,
    /** DOUBLE PRECISION takes 16 bytes. */
    DOUBLE16,
    /** A procedure copies its assumed-shape dummies into contiguous memory, as with flang's {@code -frepack-arrays}. */
    REPACK_ARRAYS,
    /** What another profile's compiler would refuse is reported too. */
    PORTABILITY;

    /** Those that have an option of their own. The others come with a compiler's line. */
    public static final List<Feature> SWITCHES =
            List.of(NO_CUDA, OPENACC, OPENMP, STDPAR, REAL8, INTEGER8, PORTABILITY);

    /** Those that say where CUDA Fortran is on. */
    public static final Set<Feature> LANGUAGE = Set.of(NO_CUDA, CUDA, CUDA_BY_SUFFIX);

    /** The label of its switch in the window. */
    public String title() {
        return switch (this) {
            case NO_CUDA -> "CUDA Fortran off";
            case CUDA -> "CUDA Fortran in all files";
            case CUDA_BY_SUFFIX -> "CUDA Fortran in .cuf files only";
            case OPENACC -> "OpenACC";
            case REAL8 -> "Default REAL of 8 bytes";
            case REAL4 -> "Default REAL of 4 bytes";
            case INTEGER4 -> "Default INTEGER of 4 bytes";
            case OPENMP -> "OpenMP";
            case STDPAR -> "DO CONCURRENT on the GPU, with managed memory";
            case INTEGER8 -> "Default INTEGER of 8 bytes";
            case DOUBLE16 -> "DOUBLE PRECISION of 16 bytes";
            case REPACK_ARRAYS -> "Repack array arguments";
            case PORTABILITY -> "Report what other compilers refuse";
        };
    }

    /** Whether this, from a stronger party or a later flag, takes the other's place. */
    public boolean overrules(Feature other) {
        return switch (this) {
            case NO_CUDA, CUDA, CUDA_BY_SUFFIX -> LANGUAGE.contains(other);
            case REAL4 -> other == REAL8 || other == DOUBLE16;
            case REAL8 -> other == REAL4;
            case INTEGER4, INTEGER8 -> other == INTEGER4 || other == INTEGER8;
            default -> false;
        };
    }
}

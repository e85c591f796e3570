/**
 * What a program meets as it runs: the bytes of flang's execution environment and array descriptors, on x86-64 Linux,
 * and the room on a GPU's multiprocessor.
 */
package cufscope.model.runtime;

/** What the threads of a kernel do: its code reduced to addresses, evaluated for real threads of its real launches. */
package cufscope.model.threads;

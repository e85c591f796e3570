/** The language server: an editor's texts in, an analysis in the protocol's terms out. */
package cufscope.lsp;

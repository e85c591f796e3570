-- Drives the server through Neovim's own client, with cufscope.lua as a user has it. From the checkout's root:
--   nvim --headless --clean -n -c 'luafile editors/neovim/test.lua'
local PATIENCE_MILLISECONDS = 300000

local function await(what, condition)
  assert(vim.wait(PATIENCE_MILLISECONDS, condition, 20), "waited in vain for " .. what)
end

local function expect(actual, expected)
  assert(vim.deep_equal(actual, expected), "expected " .. vim.inspect(expected) .. " but got " .. vim.inspect(actual))
end

local function await_codes(expected)
  await(vim.inspect(expected), function()
    return vim.deep_equal(vim.tbl_map(function(found) return found.code end, vim.diagnostic.get(0)), expected)
  end)
end

local function ask(method, more)
  local params = vim.tbl_extend("error", vim.lsp.util.make_position_params(0, "utf-16"), more or {})
  local _, answer = next(assert(vim.lsp.buf_request_sync(0, method, params, PATIENCE_MILLISECONDS)))
  return answer.result
end

local function go_to(pattern)
  vim.fn.cursor(1, 1)
  assert(vim.fn.search(pattern) > 0, pattern)
end

local function write_project(folder)
  vim.fn.mkdir(folder .. "/src", "p")
  vim.fn.writefile({ '{"format": 2}' }, folder .. "/cufscope.json")
  vim.fn.writefile({
    "module kernels",
    "  real, device :: field(1024)",
    "contains",
    "  attributes(global) subroutine clear(a, n)",
    "    real :: a(*)",
    "    integer :: n",
    "    if (threadIdx%x <= n) a(threadIdx%x) = 0",
    "  end subroutine",
    "end module",
  }, folder .. "/kernels.cuf")
  vim.fn.writefile({
    "subroutine run(n)\r",
    "\tuse kernels\r",
    "#ifndef NEVER\r",
    "\tprint *, 'é😀'; call clear<<<1, WIDTH>>>(field, n)\r",
    "#endif\r",
    "end subroutine\r",
  }, folder .. "/src/run.CUF")
end

local function test()
  local folder = vim.fn.tempname() .. "/a projëct"
  write_project(folder)
  vim.g.cufscope_command = { os.getenv("CUFSCOPE") or vim.fn.getcwd() .. "/cufscope", "lsp", "--stdio", "-DWIDTH=64" }
  dofile("editors/neovim/cufscope.lua")
  vim.cmd("edit " .. vim.fn.fnameescape(folder .. "/src/run.CUF"))
  await_codes({ "missing-value" })
  expect(ask("textDocument/documentSymbol")[1].name, "run")

  -- The name stands after a tab, a letter of two bytes and one of two UTF-16 units.
  go_to("field")
  assert(ask("textDocument/hover").contents.value:find("field lives in GPU memory", 1, true))
  local definition = ask("textDocument/definition")[1]
  expect(vim.uri_to_fname(definition.uri), folder .. "/kernels.cuf")
  expect(definition.range.start, { line = 1, character = 18 })
  expect(#ask("textDocument/references", { context = { includeDeclaration = true } }), 2)

  -- The quick fix edits another file, and nothing is saved.
  local here = vim.lsp.util.make_range_params(0, "utf-16").range
  local fix = ask("textDocument/codeAction", { range = here, context = { diagnostics = {} } })[1]
  vim.lsp.util.apply_workspace_edit(fix.edit, "utf-16")
  await_codes({})

  go_to("WIDTH")
  vim.cmd("normal! cw4096")
  await_codes({ "block-too-large" })

  vim.fn.writefile({ '{"format": 2, "disabledChecks": ["block-too-large"]}' }, folder .. "/cufscope.json")
  await_codes({})
end

local passed, failure = xpcall(test, debug.traceback)
io.stdout:write(passed and "Neovim: passed\n" or failure .. "\n")
vim.cmd(passed and "qall!" or "cquit")

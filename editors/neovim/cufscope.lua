-- cufscope's language server for Neovim 0.7 and later. Copy this file to ~/.config/nvim/plugin/.
local command = vim.g.cufscope_command or { "cufscope", "lsp" }

-- The nearest folder with a project file, or else the repository. With neither, a file is analysed with its modules.
local function root_of(file)
  for _, marker in ipairs({ "cufscope.json", ".git" }) do
    local folder, below = vim.fn.fnamemodify(file, ":p:h"), nil
    while folder ~= below do
      if vim.fn.getftype(folder .. "/" .. marker) ~= "" then
        return folder
      end
      folder, below = vim.fn.fnamemodify(folder, ":h"), folder
    end
  end
end

local clients = {}

local function attach(event)
  local root = root_of(vim.api.nvim_buf_get_name(event.buf))
  local config = { name = "cufscope", cmd = command, root_dir = root }
  if vim.lsp.start then
    vim.lsp.start(config, { bufnr = event.buf })
  else
    local key = root or ""
    clients[key] = vim.lsp.get_client_by_id(clients[key]) and clients[key] or vim.lsp.start_client(config)
    vim.lsp.buf_attach_client(event.buf, clients[key])
  end
end

-- The window's colours for memory spaces, light and dark. Neovim shows them from 0.9 on.
local colours = {
  device = { "#007f5f", "#45d1a3" },
  managed = { "#b0357f", "#f08cc6" },
  unified = { "#6f48c9", "#b7a0fa" },
  pinned = { "#8a5a2b", "#d6a773" },
  constant = { "#0a66c2", "#6cb4fb" },
  shared = { "#c84e00", "#ff9b57" },
  perThread = { "#7d7000", "#d5c95a" },
  kernelParameter = { "#0b7a94", "#5ccbe6" },
}

local function tint()
  for space, pair in pairs(vim.lsp.semantic_tokens and colours or {}) do
    local colour = pair[vim.o.background == "dark" and 2 or 1]
    vim.api.nvim_set_hl(0, "@lsp.typemod.variable." .. space .. ".fortran", { fg = colour })
  end
end

tint()
vim.api.nvim_create_autocmd("ColorScheme", { callback = tint })
vim.api.nvim_create_autocmd("OptionSet", { pattern = "background", callback = tint })
vim.api.nvim_create_autocmd({ "BufRead", "BufNewFile" }, { pattern = { "*.cuf", "*.CUF" }, command = "setf fortran" })
vim.api.nvim_create_autocmd("FileType", { pattern = "fortran", callback = attach })

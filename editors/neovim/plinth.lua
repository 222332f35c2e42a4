-- For Neovim 0.11 or later. It starts in the YAML and JSON files of a folder that has a plinth.yaml.
vim.lsp.config("plinth", {
  cmd = { "plinth", "lsp" },
  filetypes = { "yaml", "json" },
  root_markers = { "plinth.yaml", "plinth.yml" },
  workspace_required = true,
})
vim.lsp.enable("plinth")

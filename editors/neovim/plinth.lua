-- For Neovim 0.11 or later. It starts in the YAML and JSON files of a folder that has a plinth.yaml.
vim.lsp.config("plinth", {
  cmd = { "plinth", "lsp" },
  filetypes = { "yaml", "json" },
  root_markers = { "plinth.yaml", "plinth.yml" },
  workspace_required = true,
  -- On Linux, Neovim otherwise says nothing of files that change on disk, as in a git checkout.
  capabilities = { workspace = { didChangeWatchedFiles = { dynamicRegistration = true } } },
})
vim.lsp.enable("plinth")

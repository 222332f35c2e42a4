-- Edits the project in the working directory with Neovim's own commands, and prints what they show.
local function say(text)
  io.stdout:write(text, "\n")
end

local function await(what, condition)
  assert(vim.wait(120000, condition, 20), "there was no " .. what)
end

local function go(file, pattern)
  if vim.fn.expand("%:t") ~= file then
    vim.cmd("silent hide edit " .. file)
  end
  await("server", function()
    return #vim.lsp.get_clients({ bufnr = 0 }) > 0
  end)
  vim.cmd("normal! gg")
  assert(vim.fn.search(pattern, "c") > 0, pattern)
end

local function await_problems(count)
  await(count .. " problems", function()
    return #vim.diagnostic.get() == count
  end)
  for _, problem in ipairs(vim.diagnostic.get()) do
    local file = vim.fn.fnamemodify(vim.api.nvim_buf_get_name(problem.bufnr), ":.")
    say(("problem %s:%d:%d %s"):format(file, problem.lnum + 1, problem.col + 1, problem.code))
  end
end

go("cluster.yaml", "region")
vim.cmd("silent s/region/regoin/")
await_problems(1)
go("cluster.yaml", "regoin")
vim.lsp.buf.code_action({ apply = true })
await_problems(0)
say("fixed " .. vim.trim(vim.api.nvim_get_current_line()))

local settings = vim.fn.readfile("plinth.yaml")
vim.fn.writefile(vim.list_extend({ "stray: 1" }, settings), "plinth.yaml")
await_problems(1)
vim.fn.writefile(settings, "plinth.yaml")
await_problems(0)

local popup
vim.lsp.buf.hover()
await("hover", function()
  popup = vim.b.lsp_floating_preview
  return popup ~= nil
end)
say(table.concat(vim.api.nvim_buf_get_lines(vim.api.nvim_win_get_buf(popup), 0, -1, true), "\n"))
vim.api.nvim_win_close(popup, true)

go("cluster.yaml", "nodeCount")
vim.api.nvim_set_current_line("    nodeC")
local cursor = vim.lsp.util.make_position_params(0, "utf-16")
cursor.position.character = #"    nodeC"
for _, item in ipairs(vim.lsp.get_clients()[1]:request_sync("textDocument/completion", cursor, 120000).result) do
  if item.label == "nodeCount" then
    vim.lsp.util.apply_text_edits({ item.textEdit }, vim.api.nvim_get_current_buf(), "utf-16")
  end
end
vim.api.nvim_set_current_line(vim.api.nvim_get_current_line() .. "2")
await("policy's verdict", function()
  return vim.diagnostic.get()[1] and vim.diagnostic.get()[1].code:find("^policy")
end)
await_problems(1)
vim.cmd("silent s/2/3/")
await_problems(0)

go("cluster.yaml", "name: \\zsnet")
vim.lsp.buf.definition()
await("jump", function()
  return vim.fn.expand("%:t") == "network.yaml"
end)
say("defined " .. vim.trim(vim.api.nvim_get_current_line()))

local uses
vim.lsp.buf.references({ includeDeclaration = false }, {
  on_list = function(list)
    uses = list.items
  end,
})
await("references", function()
  return uses ~= nil
end)
say(#uses .. " references")

vim.lsp.buf.rename("core-net")
await("rename", function()
  return vim.api.nvim_get_current_line():find("core%-net") ~= nil
end)
vim.cmd("silent wall")

-- Drives the documented Neovim set-up, the very file: nvim --clean --headless -l neovim.lua SAMPLES
-- It saves nothing among the samples. `emendo` must be on the PATH.
local samples = arg[1]
dofile(vim.fs.joinpath(vim.fs.dirname(arg[0]), "../../docs/editors/neovim.lua"))
vim.cmd("filetype on")

local function await(what, condition)
  assert(vim.wait(180000, condition, 50), "gave up waiting for: " .. what)
  print("ok: " .. what .. "\n")
end

local function text(buffer)
  return table.concat(vim.api.nvim_buf_get_lines(buffer, 0, -1, true), "\n")
end

local function diagnostic(code)
  return vim.iter(vim.diagnostic.get(0)):find(function(found)
    return found.source == "emendo" and found.code == code
  end)
end

local function has_question_lens()
  return vim.iter(vim.lsp.codelens.get({ bufnr = 0 })):any(function(found)
    return found.lens.command and found.lens.command.title:find("?", 1, true)
  end)
end

vim.cmd.edit(samples .. "/essays/lisbon.draft.md")
await("a warning on the wrong preposition", function()
  return diagnostic("RT")
end)
local mark = diagnostic("RT")
local count = #vim.diagnostic.get(0)
assert(mark.severity == vim.diagnostic.severity.WARN)
vim.api.nvim_win_set_cursor(0, { mark.lnum + 1, mark.col })

vim.lsp.buf.hover()
await("its hover", function()
  local window = vim.b.lsp_floating_preview
  return window and text(vim.api.nvim_win_get_buf(window)):lower():find("preposition")
end)

vim.lsp.buf.code_action({
  apply = true,
  filter = function(action)
    return action.kind == "quickfix" and action.isPreferred
  end,
})
await("the quick fix", function()
  return text(0):find("We arrived at the airport", 1, true) and #vim.diagnostic.get(0) == count - 1
end)

vim.cmd.edit(samples .. "/essays/job-letter.draft.txt")
await("warnings in plain text", function()
  return diagnostic("S")
end)

vim.cmd.edit(samples .. "/answers/market.answer.ana.md")
await("a question and its lens", function()
  return diagnostic("missing") and has_question_lens()
end)
vim.api.nvim_buf_set_lines(0, 0, -1, true, {
  "A woman in a yellow raincoat is buying oranges at a street market.",
})
await("no question once it is answered", function()
  return not diagnostic("missing") and not has_question_lens()
end)

local essay = vim.fn.tempname() .. ".md"
vim.fn.writefile({ "I stayed becuase they are freindly." }, essay)
vim.cmd.edit(essay)
await("the server on an essay with no partner", function()
  return #vim.lsp.get_clients({ bufnr = 0 }) == 1
end)
vim.lsp.get_clients({ bufnr = 0 })[1]:exec_cmd({
  title = "Suggest corrections",
  command = "emendo.suggest",
  arguments = { { uri = vim.uri_from_bufnr(0) } },
})
await("a first pass, with the cursor on its first suggestion", function()
  return #vim.diagnostic.get(0) == 2 and vim.fn.col(".") == #"I stayed " + 1
end)
vim.api.nvim_feedkeys(vim.keycode("<M-y>"), "x", false)
await("one key that accepts, and goes to the next", function()
  return text(0):find("stayed because", 1, true) and vim.fn.col(".") == #"I stayed because they are " + 1
end)
vim.api.nvim_feedkeys(vim.keycode("<M-n>"), "x", false)
await("one that rejects", function()
  return text(0) == "I stayed because they are freindly."
end)
assert(#vim.lsp.get_clients({ name = "emendo" }) == 1, "one server for all the folders")

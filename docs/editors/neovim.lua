-- Emendo for Neovim 0.12 or later. Paste this into init.lua.
vim.lsp.config("emendo", {
  cmd = { "emendo", "lsp" },
  filetypes = { "markdown", "text" },
  -- One server is enough for every folder.
  reuse_client = function(client)
    return client.name == "emendo" and not client:is_stopped()
  end,
  on_attach = function(_, buffer)
    vim.lsp.codelens.enable(true, { bufnr = buffer })
  end,
})
vim.lsp.enable("emendo")

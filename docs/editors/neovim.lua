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
  handlers = {
    -- Neovim 0.12 ignores this request once a buffer has been edited, and keeps answered questions.
    ["workspace/codeLens/refresh"] = function(_, _, context)
      for buffer in pairs(vim.lsp.get_client_by_id(context.client_id).attached_buffers) do
        vim.lsp.codelens.enable(false, { bufnr = buffer })
        vim.lsp.codelens.enable(true, { bufnr = buffer })
      end
      return vim.NIL
    end,
  },
})
vim.lsp.enable("emendo")

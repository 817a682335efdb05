-- Emendo for Neovim 0.12 or later. Paste this into init.lua.
vim.lsp.config("emendo", {
  cmd = { "emendo", "lsp" },
  filetypes = { "markdown", "text" },
  -- One server is enough for every folder.
  reuse_client = function(client)
    return client.name == "emendo" and not client:is_stopped()
  end,
  on_attach = function(client, buffer)
    vim.lsp.codelens.enable(true, { bufnr = buffer })
    -- Alt+Y accepts the suggestion at the cursor, and Alt+N rejects it.
    for key, command in pairs({ ["<M-y>"] = "acceptSuggestion", ["<M-n>"] = "rejectSuggestion" }) do
      vim.keymap.set("n", key, function()
        local at = vim.lsp.util.make_range_params(0, client.offset_encoding)
        local arguments = { { uri = at.textDocument.uri, range = at.range } }
        client:exec_cmd({ title = command, command = "emendo." .. command, arguments = arguments })
      end, { buffer = buffer })
    end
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

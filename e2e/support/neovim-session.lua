-- Opens the file $PAGE, applies the first quick fix of its first diagnostic, saves, and prints what it saw as JSON.
local function wait_for(what, condition)
  assert(vim.wait(60000, condition, 20), 'Waited in vain for ' .. what)
end

local function session()
  vim.cmd.edit(vim.env.PAGE)
  wait_for('a diagnostic', function() return #vim.diagnostic.get(0) > 0 end)
  local found = vim.diagnostic.get(0)[1]
  local marked = vim.api.nvim_buf_get_text(0, found.lnum, found.col, found.end_lnum, found.end_col, {})[1]

  vim.api.nvim_win_set_cursor(0, { found.lnum + 1, found.col })
  local client = vim.lsp.get_clients({ bufnr = 0, name = 'mjt' })[1]
  local position = vim.lsp.util.make_position_params(0, client.offset_encoding)
  local hover = client:request_sync('textDocument/hover', position, 60000, 0).result.contents.value
  wait_for('a hint', function() return #vim.lsp.inlay_hint.get({ bufnr = 0 }) > 0 end)
  local hint = vim.lsp.inlay_hint.get({ bufnr = 0 })[1].inlay_hint.label

  vim.ui.select = function(items, _, choose) choose(items[1]) end
  vim.lsp.buf.code_action()
  wait_for('the fix', function() return #vim.diagnostic.get(0) == 0 end)
  vim.cmd('silent write')
  return { code = found.code, marked = marked, hover = hover, hint = hint }
end

local ok, result = pcall(session)
io.stdout:write(vim.json.encode(ok and result or { failure = result }))
vim.cmd('quitall!')

;;; Emendo for Emacs 29 or later. Paste this into init.el.  -*- lexical-binding: t -*-

;; Without markdown-mode, Markdown opens as plain text.
(add-to-list 'auto-mode-alist '("\\.md\\'" . text-mode) t)

(with-eval-after-load 'eglot
  (add-to-list 'eglot-server-programs '((markdown-mode text-mode) "emendo" "lsp")))

(defun emendo-ensure ()
  "Start Emendo in Markdown and plain text files."
  (when (and buffer-file-name (string-match-p "\\.\\(md\\|txt\\)\\'" buffer-file-name))
    (eglot-ensure)))

(add-hook 'text-mode-hook #'emendo-ensure)

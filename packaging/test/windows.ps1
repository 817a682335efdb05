# What only Windows can get wrong. archive.sh runs this beside the unpacked archive and Ines's pair.
$ErrorActionPreference = 'Stop'
$emendo = (Resolve-Path emendo\bin\emendo.cmd).Path

# A console of its own, in an old code page, whose screen is then read back.
$inConsole = @"
chcp 437
& '$emendo' check (Get-Item In*s.draft.txt).Name
`$area = [Management.Automation.Host.Rectangle]::new(0, 0, 79, 30)
`$screen = -join (`$Host.UI.RawUI.GetBufferContents(`$area) | ForEach-Object Character)
exit [int](-not (`$screen.Contains('In' + [char]0xe9 + 's') -and (chcp) -match '437'))
"@
$encoded = [Convert]::ToBase64String([Text.Encoding]::Unicode.GetBytes($inConsole))
$console = Start-Process powershell -ArgumentList '-NoProfile', '-EncodedCommand', $encoded -Wait -PassThru
if ($console.ExitCode -ne 0) { throw 'The console shows the wrong letters, or keeps the wrong code page.' }
'ok: the console'

# A folder above an open document can be renamed.
$week = New-Item -ItemType Directory term\week
Set-Content term\week\a.revised.txt 'She enjoys swimming.'
$start = [Diagnostics.ProcessStartInfo]::new($emendo, 'lsp')
$start.UseShellExecute = $false
$start.RedirectStandardInput = $start.RedirectStandardOutput = $true
$server = [Diagnostics.Process]::Start($start)
function Send($fields) {
  $message = '{"jsonrpc":"2.0",' + $fields + '}'
  $server.StandardInput.Write("Content-Length: $($message.Length)`r`n`r`n$message")
  $server.StandardInput.Flush()
}
$uri = [Uri]::new("$($week.FullName)\a.draft.txt").AbsoluteUri
Send '"id":1,"method":"initialize","params":{"capabilities":{}}'
Send '"method":"initialized","params":{}'
Send ('"method":"textDocument/didOpen","params":{"textDocument":{"uri":"' + $uri +
  '","languageId":"plaintext","version":1,"text":"She enjoy swimming."}}')
$heard = ''
while (-not $heard.Contains('"severity"')) { $heard += [char]$server.StandardOutput.Read() }
try { Rename-Item term renamed } finally { $server.StandardInput.Close() }
$null = $server.StandardOutput.ReadToEnd()
'ok: renaming a watched folder'

@echo off
rem Runs Emendo from an unpacked archive, on the Java runtime that came with it.
setlocal
for %%d in ("%~dp0..") do set "EMENDO_DIR=%%~fd"
"%EMENDO_DIR%\runtime\bin\java.exe" "@%EMENDO_DIR%\lib\jvm.options" "-Demendo.home=%EMENDO_DIR%" %JAVA_OPTS% -jar "%EMENDO_DIR%\emendo.jar" %*
exit /b %ERRORLEVEL%

@echo off
rem Starts errand on Windows.
setlocal
for %%F in ("%~dp0..") do set "ERRAND_HOME=%%~fF"

rem A bundle has its own Java, with errand and the start-up cache inside.
set "JAVA=%ERRAND_HOME%\runtime\bin\java.exe"
set PROGRAM="-XX:SharedArchiveFile=%ERRAND_HOME%\lib\start.jsa" -m dev.errand.cli/dev.errand.cli.Main
if exist "%JAVA%" goto start

set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"
if not defined JAVA_HOME where java >nul 2>nul || goto nojava
if defined JAVA_HOME if not exist "%JAVA%" goto nojava

rem The JVM ignores a cache that was made for another install or another Java.
if not defined ERRAND_CACHE_DIR set "ERRAND_CACHE_DIR=%LOCALAPPDATA%\errand"
set "CACHE=%ERRAND_CACHE_DIR%\start.jsa"
set "USE_CACHE="
if exist "%CACHE%" set USE_CACHE=-XX:+VerifySharedSpaces "-XX:SharedArchiveFile=%CACHE%"
set PROGRAM=%USE_CACHE% "-Derrand.cache=%CACHE%" -cp "%ERRAND_HOME%\lib\errand-cli.jar" dev.errand.cli.Main

:start
set "COMPILER=-Derrand.restart=possible"

:again
"%JAVA%" "@%ERRAND_HOME%\lib\jvm.options" %COMPILER% %ERRAND_JAVA_OPTS% "-Derrand.home=%ERRAND_HOME%" -Derrand.exitOffset=100 %PROGRAM% %*
set "CODE=%ERRORLEVEL%"

rem A heavy run asks for a second start, with C2.
set COMPILER="@%ERRAND_HOME%\lib\heavy.options" -Derrand.restart=done
if %CODE% equ 103 goto again

rem A JVM that fails exits with 1, as failed tests do, so errand's own codes come with 100 added.
if %CODE% equ 100 exit /b 0
if %CODE% equ 101 exit /b 1
if %CODE% equ 102 exit /b 2
echo error: Java failed with code %CODE%; check its memory, and ERRAND_JAVA_OPTS, JAVA_TOOL_OPTIONS, JDK_JAVA_OPTIONS and _JAVA_OPTIONS 1>&2
exit /b 2

:nojava
echo error: errand needs Java 17 or later; install it, or set JAVA_HOME 1>&2
exit /b 2

/* pentacade.com, which runs pentacade.exe in a Windows terminal.
 *
 * A terminal doesn't wait for a windowed program, so its output would come after the next prompt, and its exit code
 * would be lost. A terminal does wait for this console program, and takes a .com before an .exe of the same name.
 */
#include <stdio.h>
#include <wchar.h>
#include <windows.h>

enum { LONGEST_PATH = 32768 };

/* pentacade.exe gets Ctrl+C too, and decides when to end. */
static BOOL WINAPI keep_waiting(DWORD signal)
{
    return signal == CTRL_C_EVENT || signal == CTRL_BREAK_EVENT;
}

int main(void)
{
    static wchar_t program[LONGEST_PATH];
    DWORD length = GetModuleFileNameW(NULL, program, LONGEST_PATH);
    wmemcpy(program + length - wcslen(L"exe"), L"exe", wcslen(L"exe"));

    STARTUPINFOW startup = {.cb = sizeof startup,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                            .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                            .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION process;
    SetConsoleCtrlHandler(keep_waiting, TRUE);
    if (!CreateProcessW(program, GetCommandLineW(), NULL, NULL, TRUE, 0, NULL, NULL, &startup, &process)) {
        fprintf(stderr, "pentacade: can't start pentacade.exe, which must be in the same folder (error %lu)\n",
                GetLastError());
        return 1;
    }
    DWORD exit_code = 1;
    WaitForSingleObject(process.hProcess, INFINITE);
    GetExitCodeProcess(process.hProcess, &exit_code);
    return (int)exit_code;
}

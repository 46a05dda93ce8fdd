// The floor for any loader in C#: hooks with no loader around them. It answers each line of its input with one number.
using System;
using System.Globalization;
using System.Runtime.InteropServices;

static unsafe class Crossing
{
    static readonly delegate* unmanaged<int, int, int>[] Next = new delegate* unmanaged<int, int, int>[8];
    static long calls;

    [UnmanagedCallersOnly]
    static int Replace(int left, int right) => left * 31 + right;

    [UnmanagedCallersOnly] static int Hook0(int left, int right) { calls++; return Next[0](left, right); }
    [UnmanagedCallersOnly] static int Hook1(int left, int right) { calls++; return Next[1](left, right); }
    [UnmanagedCallersOnly] static int Hook2(int left, int right) { calls++; return Next[2](left, right); }
    [UnmanagedCallersOnly] static int Hook3(int left, int right) { calls++; return Next[3](left, right); }
    [UnmanagedCallersOnly] static int Hook4(int left, int right) { calls++; return Next[4](left, right); }
    [UnmanagedCallersOnly] static int Hook5(int left, int right) { calls++; return Next[5](left, right); }
    [UnmanagedCallersOnly] static int Hook6(int left, int right) { calls++; return Next[6](left, right); }
    [UnmanagedCallersOnly] static int Hook7(int left, int right) { calls++; return Next[7](left, right); }

    static void Main(string[] arguments)
    {
        nint library = NativeLibrary.Load(arguments[0]);
        var time = (delegate* unmanaged<delegate* unmanaged<int, int, int>, double>)NativeLibrary.GetExport(library, "nanos_a_call");
        Next[0] = (delegate* unmanaged<int, int, int>)NativeLibrary.GetExport(library, "work_plain");
        Next[1] = &Hook0;
        Next[2] = &Hook1;
        Next[3] = &Hook2;
        Next[4] = &Hook3;
        Next[5] = &Hook4;
        Next[6] = &Hook5;
        Next[7] = &Hook6;
        while (Console.ReadLine() is string line)
        {
            double nanos = line == "crossing" ? time(&Replace) : line == "eight" ? time(&Hook7) : time(Next[0]);
            Console.WriteLine(nanos.ToString(CultureInfo.InvariantCulture));
        }
    }
}

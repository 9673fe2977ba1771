// Runs each public method of GameTests in German, where a point separates thousands. A test framework would be the only
// package that these projects need.
using System.Globalization;
using System.Reflection;
using Blunderdark.Tests;

CultureInfo.CurrentCulture = CultureInfo.DefaultThreadCurrentCulture = new CultureInfo("de-DE");
int failures = 0;
foreach (MethodInfo test in typeof(GameTests).GetMethods(BindingFlags.Public | BindingFlags.Static))
{
    try
    {
        test.Invoke(null, null);
        Console.WriteLine($"ok   {test.Name}");
    }
    catch (TargetInvocationException failure)
    {
        Console.WriteLine($"FAIL {test.Name}: {failure.InnerException}");
        failures++;
    }
}
return failures == 0 ? 0 : 1;

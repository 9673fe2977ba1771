using System.Runtime.CompilerServices;

namespace Blunderdark.Tests;

internal static class Assert
{
    public static void That(bool condition, [CallerArgumentExpression(nameof(condition))] string source = "")
    {
        if (!condition)
        {
            throw new InvalidOperationException($"{source} does not hold.");
        }
    }

    public static void Equal<T>(T expected, T actual) =>
        That(EqualityComparer<T>.Default.Equals(expected, actual), $"{expected} == {actual}");

    public static T Throws<T>(Action action) where T : Exception
    {
        try
        {
            action();
        }
        catch (T thrown)
        {
            return thrown;
        }
        throw new InvalidOperationException($"No {typeof(T).Name} was thrown.");
    }
}

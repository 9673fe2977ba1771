using System;
using System.Globalization;

namespace Blunderdark
{
    /// <summary>
    /// Converts the exact decimals that JSON holds as text, in the same way in every culture. In German,
    /// <c>decimal.Parse("7.8")</c> would give 78.
    /// </summary>
    public static class Amount
    {
        private const NumberStyles Style = NumberStyles.AllowLeadingSign | NumberStyles.AllowDecimalPoint;

        /// <summary>Reads an amount, such as <c>7.8</c>.</summary>
        /// <exception cref="FormatException">The text is not an amount.</exception>
        public static decimal Parse(string text) => decimal.Parse(text, Style, CultureInfo.InvariantCulture);

        /// <summary>Reads a percentage as a share, so that <c>12.5%</c> gives 0.125.</summary>
        /// <exception cref="FormatException">The text is not a percentage.</exception>
        public static decimal ParsePercent(string text) =>
            text.EndsWith('%') ? Parse(text[..^1]) / 100 : throw new FormatException($"`{text}` has no percent sign.");

        /// <summary>Writes an amount for a request, in which it must be put in quotes.</summary>
        public static string Format(decimal amount) => amount.ToString(CultureInfo.InvariantCulture);
    }
}

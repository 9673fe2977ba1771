using System;

namespace Blunderdark
{
    /// <summary>One of the two games.</summary>
    public enum Ruleset
    {
        /// <summary>The dungeon.</summary>
        Dungeon,

        /// <summary>The zombie farm.</summary>
        Farm,
    }

    internal static class Rulesets
    {
        /// <summary>The key and value that name a ruleset in a request.</summary>
        internal static string ToField(this Ruleset ruleset) => ruleset switch
        {
            Ruleset.Dungeon => "\"ruleset\":\"dungeon\"",
            Ruleset.Farm => "\"ruleset\":\"farm\"",
            _ => throw new ArgumentOutOfRangeException(nameof(ruleset)),
        };
    }
}

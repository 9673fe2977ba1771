//! Where a resource comes from and goes, as a Sankey diagram.

use blunderdark_core::Name;
use maud::{Markup, html};

use super::{
    chart::{canvas, shortened},
    page, wording,
};
use crate::{
    measure::ledger_line,
    summary::{Group, Summary},
};

const MAX_DIAGRAMS: usize = 72;
/// The most sources on each side. The rest are drawn as one.
const MAX_SOURCES: usize = 7;
const WIDTH: f64 = 560.0;
const TOP: f64 = 44.0;
/// The height of all the flows on one side together.
const TRUNK: f64 = 130.0;
/// The least height that a flow and its label take up.
const LINE: f64 = 26.0;
/// The x coordinates of the sources, of the store and of the uses.
const COLUMNS: [f64; 3] = [185.0, 280.0, 375.0];

const INCOME: &str = "#0072b2";
const SPENDING: &str = "#009e73";
const OVERFLOW: &str = "#d55e00";
const STOCK: &str = "#777777";

struct Flow {
    label: String,
    amount: f64,
    colour: &'static str,
}

/// A diagram for each resource that moves in each group under test. A sweep has too many groups, and gets none.
pub fn all(summary: &Summary) -> Vec<Markup> {
    let plan = &summary.plan;
    let groups =
        summary.groups.iter().filter(|it| plan.axes.is_empty() && plan.versions[it.key.version].role.is_under_test());
    let suffix = if plan.versions.len() > 1 { ", after the change" } else { "" };
    let diagrams = groups.flat_map(|group| {
        plan.resources.iter().filter_map(move |&id| {
            let title = format!("{}: flow of {id}{suffix}", group.player);
            sides(group, id).map(|sides| page::image(&title, &draw(&title, &sides)))
        })
    });
    diagrams.take(MAX_DIAGRAMS).collect()
}

/// The flows in and out, which have the same sum, unless nothing was gained or spent.
fn sides(group: &Group, id: Name) -> Option<[Vec<Flow>; 2]> {
    let [income, spending, overflow, stock] =
        ["income", "spending", "overflow", "stock"].map(|it| group.mean(&format!("{it}.{id}")));
    let side = |side: &str, colour| {
        let lines = group.measures.iter().filter_map(|(measure, it)| {
            let [.., source] = ledger_line(measure).filter(|line| line[..2] == [side, id.as_str()])?;
            Some(Flow { label: source.into(), amount: it.mean.value, colour })
        });
        let mut flows = Vec::from_iter(lines);
        flows.sort_by(|a, b| b.amount.total_cmp(&a.amount));
        if flows.len() > MAX_SOURCES {
            let rest = flows.split_off(MAX_SOURCES - 1);
            flows.push(Flow {
                label: format!("{} others", rest.len()),
                amount: rest.iter().map(|it| it.amount).sum(),
                colour,
            });
        }
        flows
    };
    let mut sides = [side("income", INCOME), side("spending", SPENDING)];
    let flow = |label: &str, amount, colour| Flow { label: label.into(), amount, colour };
    sides[0].push(flow("stock at the start", stock + spending + overflow - income, STOCK));
    sides[1].extend([flow("overflow", overflow, OVERFLOW), flow("left at the end", stock, STOCK)]);
    sides.iter_mut().for_each(|flows| flows.retain(|it| it.amount > 1e-4));
    (income + spending > 0.0).then_some(sides)
}

fn draw(title: &str, sides: &[Vec<Flow>; 2]) -> String {
    let total: f64 = sides[1].iter().map(|it| it.amount).sum();
    let (thickness, round) = (|it: &Flow| it.amount / total * TRUNK, |it: f64| (it * 10.0).round() / 10.0);
    let slot = |it: &Flow| (thickness(it) + 6.0).max(LINE);
    let heights = sides.each_ref().map(|flows| flows.iter().map(slot).sum::<f64>());
    let height = heights[0].max(heights[1]).max(TRUNK).ceil();
    let (trunk_top, mut shapes) = (TOP + (height - TRUNK) / 2.0, Vec::new());
    for ((flows, own_height), outwards) in sides.iter().zip(heights).zip([-1.0, 1.0]) {
        let (end, trunk) = (if outwards < 0.0 { COLUMNS[0] } else { COLUMNS[2] }, COLUMNS[1] + 4.0 * outwards);
        let (mut y, mut trunk_y, bend) = (TOP + (height - own_height) / 2.0, trunk_top, (end + trunk) / 2.0);
        for flow in flows {
            let (middle, wide) = (y + slot(flow) / 2.0, thickness(flow).max(0.8));
            let [a, b, c, d] = [middle - wide / 2.0, trunk_y, trunk_y + wide, middle + wide / 2.0].map(round);
            let band = format!("M{end},{a}C{bend},{a} {bend},{b} {trunk},{b}V{c}C{bend},{c} {bend},{d} {end},{d}Z");
            let (x, anchor) = (end + 8.0 * outwards, if outwards < 0.0 { "end" } else { "start" });
            shapes.push(html! {
                path d=(band) fill=(flow.colour) opacity="0.35" {}
                rect x=(end - 2.0) y=(a) width="4" height=(round(wide)) fill=(flow.colour) {}
                text x=(x) y=(round(middle - 1.0)) text-anchor=(anchor) font-size="11" { (shortened(&flow.label, 27)) }
                text x=(x) y=(round(middle + 10.0)) text-anchor=(anchor) font-size="10" fill="#666" {
                    (wording::number(flow.amount)) " (" (wording::percent(flow.amount / total)) ")"
                }
            });
            (y, trunk_y) = (y + slot(flow), trunk_y + thickness(flow));
        }
    }
    let body = html! {
        @for shape in &shapes { (shape) }
        rect x=(COLUMNS[1] - 4.0) y=(trunk_top) width="8" height=(TRUNK) fill="#444" {}
        text x=(COLUMNS[1]) y=(trunk_top - 5.0) text-anchor="middle" font-size="11" { (wording::number(total)) }
    };
    canvas(title, [WIDTH, TOP + height + 14.0], &body)
}

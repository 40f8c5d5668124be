revenue: {also: [takings]}
keep rate: {also: [KR], formula: "[net income] / [revenue]", unit: percent}
stock turns: {formula: ["abs([cost of sales]) / average([inventories])", "[revenue] / balance([inventories])"], unit: plain}
extra takings: {formula: "[revenue] - previous([revenue]) + optional([grants])"}

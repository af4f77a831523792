//! A linear programme, solved approximately, whose bound is true however rough the solution.
//!
//! The method is the primal-dual hybrid gradient with Halpern's anchoring. It needs only sparse
//! products, and carries on from where it was when constraints or ranges change.

/// How long each anchor holds. Moving it often is what makes the method converge fast.
const ITERATIONS: usize = 100;

/// A quantity whose `gain` counts towards the maximum.
#[derive(Clone, Copy)]
pub struct Variable {
    pub gain: f64,
    pub least: f64,
    pub most: f64,
}

/// The sum of the terms (variable, coefficient) is at most `limit`, or exactly that.
pub struct Constraint {
    pub terms: Vec<(u32, f32)>,
    pub limit: f64,
    pub exact: bool,
    /// Its Lagrange multiplier, never negative unless the constraint is `exact`.
    pub price: f64,
}

impl Constraint {
    pub fn excess(&self, values: &[f64]) -> f64 {
        let term = |&(variable, factor): &(u32, f32)| values[variable as usize] * f64::from(factor);
        self.terms.iter().map(term).sum::<f64>() - self.limit
    }
}

pub struct Programme {
    pub variables: Vec<Variable>,
    pub constraints: Vec<Constraint>,
    pub values: Vec<f64>,
}

impl Programme {
    /// What the present values gain, whether or not they are feasible.
    pub fn gain(&self) -> f64 {
        self.variables
            .iter()
            .zip(&self.values)
            .map(|(variable, value)| variable.gain * value)
            .sum()
    }

    /// No feasible values gain more than this, by weak duality.
    pub fn bound(&self) -> f64 {
        let prices: Vec<_> = self
            .constraints
            .iter()
            .map(|constraint| constraint.price)
            .collect();
        let mut net_gains = Vec::new();
        self.net_gains(&prices, &mut net_gains);
        let best =
            |(variable, net): (&Variable, f64)| (net * variable.least).max(net * variable.most);
        let paid: f64 = self
            .constraints
            .iter()
            .map(|constraint| constraint.price * constraint.limit)
            .sum();
        paid + self.variables.iter().zip(net_gains).map(best).sum::<f64>()
    }

    /// Each variable's gain, less the price of what it takes from the constraints.
    fn net_gains(&self, prices: &[f64], net_gains: &mut Vec<f64>) {
        net_gains.clear();
        net_gains.extend(self.variables.iter().map(|variable| variable.gain));
        for (constraint, &price) in self.constraints.iter().zip(prices) {
            if price != 0.0 {
                for &(variable, factor) in &constraint.terms {
                    net_gains[variable as usize] -= price * f64::from(factor);
                }
            }
        }
    }

    /// Pock and Chambolle's step sizes, for the values and for the prices.
    fn step_sizes(&self) -> (Vec<f64>, Vec<f64>) {
        let mut columns = vec![0.0; self.variables.len()];
        let mut price_steps = Vec::new();
        for constraint in &self.constraints {
            let mut row = 0.0;
            for &(variable, factor) in &constraint.terms {
                columns[variable as usize] += f64::from(factor.abs());
                row += f64::from(factor.abs());
            }
            price_steps.push(1.0 / row);
        }
        (
            columns.into_iter().map(|column| 1.0 / column).collect(),
            price_steps,
        )
    }

    /// Moves the values and the prices towards the optimum.
    pub fn improve(&mut self, out_of_time: &dyn Fn() -> bool) {
        let (value_steps, price_steps) = self.step_sizes();
        let value_anchors = self.values.clone();
        let price_anchors: Vec<_> = self
            .constraints
            .iter()
            .map(|constraint| constraint.price)
            .collect();
        let (mut values, mut prices) = (value_anchors.clone(), price_anchors.clone());
        let (mut net_gains, mut reflected) = (Vec::new(), values.clone());

        for iteration in (0..ITERATIONS).take_while(|_| !out_of_time()) {
            let pull = 1.0 / (iteration + 2) as f64;
            self.net_gains(&prices, &mut net_gains);
            for (index, variable) in self.variables.iter().enumerate() {
                let stepped = values[index] + value_steps[index] * net_gains[index];
                self.values[index] = stepped.max(variable.least).min(variable.most);
                reflected[index] = 2.0 * self.values[index] - values[index];
                values[index] = (1.0 - pull) * reflected[index] + pull * value_anchors[index];
            }
            for (index, constraint) in self.constraints.iter_mut().enumerate() {
                let stepped = prices[index] + price_steps[index] * constraint.excess(&reflected);
                constraint.price = if constraint.exact {
                    stepped
                } else {
                    stepped.max(0.0)
                };
                let reflected = 2.0 * constraint.price - prices[index];
                prices[index] = (1.0 - pull) * reflected + pull * price_anchors[index];
            }
        }
    }
}

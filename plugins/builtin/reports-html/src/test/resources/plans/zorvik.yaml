name: Plans

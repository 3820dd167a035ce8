// The doors of the Monty Hall scenes.

export const door = (page, number) => page.getByRole('button', { name: new RegExp(`^Door ${number}(,|$)`) });
export const openDoors = (page) => page.locator('.door.open');
